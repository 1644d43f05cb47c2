const testFile = (module: string, tests: string): string => `const assert = require("node:assert");
const { test } = require("node:test");
const { ${module} } = require("./${module === "format" ? "format" : "receipt"}.js");

${tests}`;

export const SPEC = `# Discounts and money

- \`discount(price, percent)\` takes a percentage off a price.
- \`format(amount)\` shows an amount as money, with two decimals.
`;

const TOTAL = "exports.total = (prices) => prices.reduce((sum, price) => sum + price, 0);";
const DISCOUNT_TEST = testFile("discount", 'test("takes 10% off", () => assert.equal(discount(200, 10), 180));');
const IDLE_TEST = testFile("format", 'test("gives a string", () => assert.equal(typeof format(7.5), "string"));');
const REAL_TEST = 'test("shows two decimals", () => assert.match(format(7.5), /^\\D7\\.50$/));';

export const FILES = {
  "package.json": '{ "name": "receipt", "private": true, "type": "commonjs" }\n',
  "spec.md": SPEC,
  "receipt.js": `${TOTAL}\n`,
  "format.js": "exports.format = (amount) => String(amount);\n",
  "total.test.js": `${testFile("total", 'test("adds up the prices", () => assert.equal(total([1, 2]), 3));')}\n`,
  "agent.sh": `# Stands in for a model. Like any shell host, it reads its brief on standard input and may write a result.
brief=$(cat)
result() { printf '%s\\n' "$1" > "$LOOPX_RESULT"; }
write() { printf '%s\\n' "$2" > "$1"; }
case "$brief" in *"→ euros"*) sign=€ ;; *"→ "*) sign=$ ;; *) sign= ;; esac

case "$LOOPX_MODE $sign: $LOOPX_TODO_TEXT" in
"plan :"*)
  result '{"question": {"text": "Which currency are receipts in?", "options": ["dollars", "euros"]}}' ;;
plan*)
  result '{"summary": "Two steps, each with its tests.",
    "plan": {"approach": "Prices stay plain numbers. Only format adds the sign '$sign'.",
      "criteria": ["10% off 200 is 180", "7.5 is shown as '$sign'7.50"]},
    "todos": [{"text": "Add discounts", "criteria": [0]}, {"text": "Format amounts as money", "criteria": [1]}]}' ;;
work*"Add discounts")
  write receipt.js '${TOTAL}
exports.discount = (price, percent) => (price * percent) / 100;'
  write discount.test.js '${DISCOUNT_TEST}'
  result '{"summary": "Added it. All tests pass!"}' ;;
*"Add discounts")
  write receipt.js '${TOTAL}
exports.discount = (price, percent) => price - (price * percent) / 100;'
  result '{"summary": "Read the failing test: it returned the discount, not the price.",
    "met": [{"id": "c1", "tests": ["takes 10% off"]}]}' ;;
*"Format amounts as money")
  write format.js "exports.format = (amount) => '$sign' + amount;"
  write format.test.js '${IDLE_TEST}'
  result '{"summary": "Amounts are money now, and there is a test.", "met": [{"id": "c2", "tests": ["gives a string"]}]}' ;;
inspect*)
  price=$(node -p 'require("./receipt.js").discount(200, 10)')
  shown=$(node -p 'require("./format.js").format(7.5)')
  [ "$price" = 180 ] && c1=true || c1=false
  [ "$shown" = "$sign"7.50 ] && c2=true || c2=false
  result '{"inspection": [{"id": "c1", "met": '$c1', "evidence": "discount(200, 10) gave '$price'."},
    {"id": "c2", "met": '$c2', "evidence": "format(7.5) gave '$shown'."}]}' ;;
*)
  write format.js "exports.format = (amount) => '$sign' + amount.toFixed(2);"
  printf '%s\\n' '${REAL_TEST}' >> format.test.js
  result '{"summary": "Amounts have two decimals.", "met": [{"id": "c2", "tests": ["two decimals"]}]}' ;;
esac
`,
};
