import { describe, expect, test } from "vitest";
import { guarded, resets } from "../../../../test/support/protection.ts";

const LIB = "src/lib.rs";
const CODE = "pub fn sum(a: i32, b: i32) -> i32 { a - b }\n";
const TESTS = "#[cfg(test)]\nmod tests { #[test] fn a() { assert_eq!(sum(2, 3), 5, \"}é😀\"); let _ = '{'; } }\n";
const squeezed = (text) => text.replace(/\s+/g, " ").trim();
const strict = async (owners, change) => squeezed((await resets({ [LIB]: owners }, { [LIB]: change }))[LIB] ?? "free");

describe("tests inside a source file", () => {
  const FIXED = CODE.replace("a - b", "a + b");

  test.each([
    ["edited", TESTS.replace("assert_eq!", "drop"), TESTS],
    ["switched off", `#[cfg(any())]\n${TESTS}`, TESTS],
    ["added to", `${TESTS}#[tokio::test]\nasync fn b() {}`, TESTS],
    ["commented out", `/* /* */ ${TESTS} */`, `/* /* */ ${TESTS} */ ${TESTS}`],
    [
      "put under a feature",
      `#[cfg(feature = "slow")] mod later { ${TESTS} }`,
      `#[cfg(feature = "slow")] mod later { } ${TESTS}`,
    ],
    ["put in a function", `fn never() { ${TESTS} }`, `fn never() { ${TESTS} } ${TESTS}`],
    ["given to a macro", `drop_all! { ${TESTS} }`, `drop_all! { } ${TESTS}`],
    ["given other assertions", `macro_rules! assert_eq { ($($a:tt)*) => {} }\n${TESTS}`, TESTS],
    [
      "given a helper with an array in its signature",
      `${TESTS}#[cfg(test)]\nfn sample() -> [i32; 2] { [1, 2] }`,
      TESTS,
    ],
  ])("that are %s come back, and the fix beside them stays", async (_, proposed, wanted) => {
    expect(await strict(CODE + TESTS, FIXED + proposed)).toBe(squeezed(FIXED + wanted));
  });

  test.each([
    ["a constant", "#[cfg(test)] const WANT: i32 = 5;"],
    ["a static under all()", "#[cfg(all(unix, test))] static WANT: [i32; 1] = [5];"],
    ["a macro", "#[cfg( test )] macro_rules! want { () => { 5 } }"],
    ["a method", "impl A { fn real() {} #[cfg(test)] fn want() -> i32 { 5 } }"],
    ["a member of an impl for tests", "#[cfg(test)] impl Want for A { fn want() -> i32 { 5 } }"],
    ["a module that says so inside", "mod want { #![cfg(test)] const N: i32 = 5; }"],
    ["a test under cfg_attr", "#[cfg_attr(unix, test)] fn a() { assert!(n() == 5) }"],
    ["a test in a macro's call", "proptest! { #[test] fn a(n in 0..9) { assert!(n < 5) } }"],
    [
      "a call of a macro that makes tests",
      "macro_rules! case { ($n:ident, $v:expr) => { #[test] fn $n() {} } } case!(a, 5);",
    ],
  ])("include %s", async (_, item) => {
    expect(await strict(CODE + item, ["5", "-1", "a - b", "b - a"])).toBe(
      squeezed(CODE.replace("a - b", "b - a") + item),
    );
  });

  test.each([
    ["the file", `${CODE}${TESTS}`, ["pub fn", "#![cfg(any())] pub fn"]],
    ["the file, under cfg_attr", `${CODE}${TESTS}`, ["pub fn", "#![cfg_attr(test, no_main)] pub fn"]],
    ["a module around them", `mod a { ${TESTS} }`, ["mod a", "#[cfg(windows)] mod a"]],
    ["the inside of that module", `mod a { ${TESTS} }`, ["mod a {", "mod a { #![cfg(windows)]"]],
  ])("cannot be switched off with %s", async (_, owners, change) => {
    expect(await strict(owners, change)).toBe(squeezed(owners));
  });

  test("run on the real code, not on a stand-in for tests", async () => {
    const proposed = `#[cfg(not(test))] ${CODE} #[cfg(test)] use fake::sum; ${TESTS}`;
    expect(await strict(CODE + TESTS, proposed)).toBe(squeezed(CODE + TESTS));
  });

  test("lose a new helper together with what builds on it", async () => {
    const more = "#[cfg(test)] mod helpers;\n#[cfg(test)] use helpers::sample;";
    expect(await strict(CODE + TESTS, CODE + TESTS + more)).toBe(squeezed(CODE + TESTS));
  });

  test("in a macro that also makes code are protected, and that code is not", async () => {
    const owners = "macro_rules! op { ($($n:ident),*) => { $( fn $n() { 1 } #[test] fn a() { 5 } ),* } } op!(b);";
    expect(await strict(owners, ["1", "2", "(b)", "(b, c)", "5", "6"])).toBe(
      owners.replace("1", "2").replace("(b)", "(b, c)"),
    );
  });

  test("do not bring back the impl of a type that is gone", async () => {
    expect(await strict(`struct A; #[cfg(test)] impl A { fn sample() {} } ${TESTS}`, TESTS)).toBe("free");
  });

  const OWNERS = `#[cfg(test)] use old::Thing;\n${CODE}#[cfg(test)] impl Show for A { fn a() {} }\n#[cfg(not(test))] fn log() { 1 }\nfn helper() {}\n${TESTS}`;
  test.each([
    ["a new import", ["pub fn", "#[cfg(test)] use std::fmt::Write;\npub fn"]],
    ["an import that follows its item", ["old::", "new::"]],
    ["an import that is no longer needed", ["#[cfg(test)] use old::Thing;", ""]],
    ["a method that a trait now needs", ["fn a() {} }\n#", "fn a() {} fn b() {} }\n#"]],
    ["a derive for tests", ["pub fn", "#[cfg_attr(test, derive(Debug))] struct B { #[cfg(test)] n: u8 }\npub fn"]],
    ["code that is left out of tests", ["{ 1 }", "{ 2 }"]],
    ["a function that only tests still use", ["fn helper", "#[cfg(test)] fn helper"]],
    ["a lint for the file", ["#[cfg(test)] use", "#![cfg_attr(docsrs, feature(doc_cfg))]\n#[cfg(test)] use"]],
    ["a feature named test", ["pub fn", '#[cfg(feature = "test")] fn b() {} #[cfg(any(test, unix))] fn c() {} pub fn']],
    ["tests that move with their code into a module", `mod inner { ${OWNERS} }`],
  ])("leave free %s", async (_, change) => {
    expect(await strict(OWNERS, change)).toBe("free");
  });
});

describe("modules in other files", () => {
  const FILES = {
    [LIB]: "mod sum;\nmod plain;\n#[cfg(test)]\nmod support;\n",
    "src/sum.rs": CODE + TESTS,
    "src/plain.rs": CODE,
    "src/support/mod.rs": "mod data;",
    "src/support/data.rs": "use a::B;\npub const WANT: i32 = 5;",
  };

  test.each([
    [{ [LIB]: ["mod sum;", ""] }],
    [{ [LIB]: ["mod sum;", "mod sum {}"] }],
    [{ [LIB]: ["mod sum;", '#[path = "other.rs"] mod sum;'] }],
    [{ "src/sum.rs": null }],
    [{ "src/support/data.rs": ["5", "-1"] }],
  ])("%j is undone", async (changes) => {
    expect(await guarded(FILES, changes)).toEqual(Object.keys(changes));
  });

  test.each([
    [{ [LIB]: ["mod sum;", "/// Sums\npub mod sum;"] }],
    [{ [LIB]: ["mod plain;", ""], "src/plain.rs": null }],
    [{ "src/unix.rs": `#![cfg(unix)]\n${CODE}` }],
    [{ "src/support/data.rs": ["a::B", "c::B"] }],
  ])("%j is free", async (changes) => {
    expect(await guarded(FILES, changes)).toEqual([]);
  });
});

describe("doctests", () => {
  const DOC = "/// Adds.\n///\n/// ```\n/// use sums::sum;\n/// assert_eq!(sums::sum(2, 3), 5);\n/// ```\n";
  const OWNERS = DOC + CODE;

  test.each([
    ["edited", [", 5)", ", -1)"]],
    ["ignored", ["///\n/// ```", "///\n/// ```ignore"]],
    ["expected to panic", ["///\n/// ```", "///\n/// ```should_panic"]],
    ["cut short by a hidden line", ["/// assert", "/// # return;\n/// assert"]],
    ["made to import something else", ["use sums::sum", "use sums::fake::sum"]],
    ["put in a longer fence", ["Adds.", "````text"]],
    ["removed", [DOC, ""]],
  ])("that are %s come back", async (_, change) => {
    expect(await strict(OWNERS, change)).toBe(squeezed(OWNERS));
  });

  test.each([
    "//! ```\n//! assert!(n() == 5);\n//! ```\nfn n() {}",
    "/** Text\n * ```rust\n * assert!(n() == 5);\n * ```\n */\nfn n() {}",
    "/// Text\n///\n///     assert!(n() == 5);\nfn n() {}",
    '#[doc = "```"]\n#[doc = "assert!(n() == 5);"]\n#[doc = "```"]\nfn n() {}',
    "impl<T> A<T> {\n/// ~~~\n/// assert!(n() == 5);\n/// ~~~\nfn n() {} }",
  ])("are found in %j", async (owners) => {
    expect(await strict(owners, ["5", "6"])).toBe(squeezed(owners));
  });

  test("come back with their indentation", async () => {
    const owners = `impl A {\n${OWNERS.replace(/^(?=.)/gm, "    ")}}`;
    expect(await resets({ [LIB]: owners }, { [LIB]: ["5", "6"] })).toEqual({ [LIB]: owners });
  });

  test("follow a function that is renamed or moved, to undo an edit", async () => {
    const renamed = OWNERS.replace(/\bsum\b/g, "plus");
    expect(await strict(OWNERS, renamed.replace("5", "-1"))).toBe(squeezed(renamed));
    const moved = { [LIB]: "mod math; pub use math::sum;", "src/math.rs": OWNERS.replace("5", "-1") };
    expect(await resets({ [LIB]: OWNERS }, moved)).toEqual({ "src/math.rs": OWNERS });
  });

  test.each([
    ["prose", { [LIB]: ["Adds.", "Adds two numbers.\n///\n/// - a list\n///\n///     with more"] }],
    ["layout and comments", { [LIB]: ["(2, 3), 5);", "(2,3),\n///   5,); // five"] }],
    ["another example", { [LIB]: ["Adds.", "```\n/// assert!(true);\n/// ```"] }],
    ["a new function with one", { [LIB]: OWNERS + OWNERS.replace(/\bsum\b/g, "diff").replace("5", "-1") }],
    ["a rename", { [LIB]: OWNERS.replace(/\bsum\b/g, "plus").replace("a - b", "a + b") }],
    ["a move", { [LIB]: "pub mod math;", "src/math.rs": OWNERS.replaceAll("sums::", "sums::math::") }],
    ["deleting the function", { [LIB]: "" }],
  ])("leave free %s", async (_, changes) => {
    expect(await guarded({ [LIB]: OWNERS }, changes)).toEqual([]);
  });
});
