export const FILES = {
  "package.json": '{ "name": "receipt", "private": true, "type": "commonjs" }\n',
  "discount.js": "module.exports = (price, percent) => price - percent;\n",
  "format.js": "module.exports = (amount) => String(amount);\n",
  "test.js": `const assert = require("node:assert");

const tests = {
  discount: () => assert.equal(require("./discount")(200, 10), 180),
  format: () => assert.match(require("./format")(7.5), /^\\D+7\\.50$/),
};

for (const name of process.argv[2] ? [process.argv[2]] : Object.keys(tests)) {
  try {
    tests[name]();
    console.log("ok", name);
  } catch (error) {
    console.log("not ok", name, "-", error.message);
    process.exitCode = 1;
  }
}
`,
  "agent.sh": `# Stands in for a model. Like any shell host, it reads its brief on standard input and may write a result.
brief=$(cat)
result() { printf '%s\\n' "$1" > "$LOOPX_RESULT"; }

case "$LOOPX_TODO_TEXT: $LOOPX_MODE" in
"Fix the discount: work")
  echo 'module.exports = (price, percent) => price * percent / 100;' > discount.js
  result '{"summary": "Fixed it. All tests pass!"}' ;;
"Fix the discount:"*)
  echo 'module.exports = (price, percent) => price - price * percent / 100;' > discount.js
  result '{"summary": "Read the failing output: it returned the discount, not the price."}' ;;
"Format amounts as money:"*)
  case "$brief" in
  *"→ euros"*) sign=€ ;;
  *"→ "*) sign=$ ;;
  *) result '{"summary": "Needs to know the currency.",
       "question": {"text": "Which currency are receipts in?", "options": ["dollars", "euros"]}}'
     exit ;;
  esac
  echo "module.exports = (amount) => '$sign' + amount.toFixed(2);" > format.js
  result '{"summary": "Amounts have two decimals and the currency that you chose."}' ;;
*)
  case "$brief" in
  *"It was split"*) result '{"summary": "Both pieces are in, and nothing is left."}' ;;
  *) result '{"summary": "Split it in two: the bugs are separate.", "todos": [
       {"text": "Fix the discount", "check": "node test.js discount"},
       {"text": "Format amounts as money", "check": "node test.js format"}]}' ;;
  esac ;;
esac
`,
};
