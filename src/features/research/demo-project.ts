// The research demo's scratch project: a small neural network, its data, and a scripted agent with three ideas.

const scorer = (split: string): string => `const data = require("./data");
const train = require("./model");

const predict = train(data.training, data.validation);
const right = data.${split}.filter(({ x, y, inside }) => predict(x, y) === inside);
console.log("accuracy", right.length / data.${split}.length);
`;

export const FILES = {
  "package.json": '{ "name": "ring", "private": true, "type": "commonjs" }\n',
  "random.js": `// Numbers from -1 to 1, the same for the same seed.
module.exports = (seed) => () => {
  seed = (seed * 48271) % 2147483647;
  return seed / 1073741823.5 - 1;
};
`,
  "data.js": `// Is a point inside the circle? About one label in twelve is wrong.
const random = require("./random")(20240607);

const points = (count) =>
  Array.from({ length: count }, () => {
    const [x, y, mislabelled] = [random(), random(), random() > 0.84];
    return { x, y, inside: x * x + y * y < 0.64 !== mislabelled };
  });

module.exports = { training: points(400), validation: points(50), unseen: points(1000) };
`,
  "settings.js": `exports.hiddenUnits = 1;
exports.learningRate = 0.03;
exports.epochs = 120;
exports.validationEpochs = 0;
`,
  "model.js": `// A network with one hidden layer, trained by stochastic gradient descent on the log loss.
const { hiddenUnits, learningRate, epochs, validationEpochs } = require("./settings");
const random = require("./random")(987654321);

module.exports = function train(training, validation) {
  const units = Array.from({ length: hiddenUnits }, () => ({ wx: random(), wy: random(), bias: random(), out: random() }));
  let bias = 0;

  function chance(x, y) {
    let sum = bias;
    for (const unit of units) {
      unit.level = Math.tanh(unit.wx * x + unit.wy * y + unit.bias);
      sum += unit.out * unit.level;
    }
    return 1 / (1 + Math.exp(-sum));
  }

  function learn({ x, y, inside }) {
    const step = learningRate * (Number(inside) - chance(x, y));
    bias += step;
    for (const unit of units) {
      const back = step * unit.out * (1 - unit.level ** 2);
      unit.out += step * unit.level;
      unit.wx += back * x;
      unit.wy += back * y;
      unit.bias += back;
    }
  }

  for (let epoch = 0; epoch < epochs; epoch++) training.forEach(learn);
  for (let epoch = 0; epoch < validationEpochs; epoch++) validation.forEach(learn);
  return (x, y) => chance(x, y) > 0.5;
};
`,
  "eval.js": scorer("validation"),
  "holdout.js": scorer("unseen"),
  "agent.sh": `# Stands in for a language model. It only changes settings: LoopX trains and measures.
cat > /dev/null
result() { printf '%s\\n' "$1" > "$LOOPX_RESULT"; }
change() {
  settings=$(sed "s/\\\\.$1 = .*/.$1 = $2;/" settings.js)
  printf '%s\\n' "$settings" > settings.js
  result "{\\"summary\\": \\"Set $1 to $2. This should be the best yet!\\"}"
}

case "$LOOPX_TODO_TEXT" in
Widen*) change hiddenUnits 8 ;;
Raise*) change learningRate 3 ;;
Fine-tune*) change validationEpochs 4000 ;;
*) result '{"summary": "Three ideas.", "todos": [
     "Widen the hidden layer to 8 units",
     "Raise the learning rate a hundredfold",
     "Fine-tune on the validation set"]}' ;;
esac
`,
};
