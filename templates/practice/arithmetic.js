// Work out typed arithmetic, as quizgen/marking/arithmetic.py does. The tests hold the two together.

const THOUSANDS = /[1-9][0-9]{0,2}(?:[,' ][0-9]{3})+(?![0-9])(?:\.[0-9]+)?/.source;
const DECIMAL_COMMA = /(?<![0-9],)[0-9]+,[0-9]+(?![.,]?[0-9])/.source;
const DECIMAL_POINT = /(?:[0-9]*\.)?[0-9]+(?:e[-+]?[0-9]{1,2}(?![0-9]))?/.source;
const NAME_OR_SIGN = /log_?(?:2|10)|[a-z]+|\*\*| \(|[^ $€£]/.source;
const TOKEN = new RegExp(`(${THOUSANDS})|(${DECIMAL_COMMA})|(${DECIMAL_POINT})|${NAME_OR_SIGN}`, "g");
const SYNONYMS = new Map(Object.entries({ x: "*", "**": "^", "√": "sqrt", log_2: "log2", log_10: "log10" }));
const FUNCTIONS = ["sqrt", "exp", "ln", "log2", "log10", "abs", "floor", "ceil", "min", "max"];
const BRACKETS = { "(": ")", " (": ")", "[": "]" };
const ENCLOSING = { "|": ["|", "abs"], "⌊": ["⌋", "floor"], "⌈": ["⌉", "ceil"] };

function withinLimits(result) {
  const { value } = result;
  if (value?.[0] && (isTooLarge(value) || !atMost([1n, 10n ** BigInt(DATA.vocabulary.digits)], value.map(sizeOf)))) {
    throw new RangeError("out of range");
  }
  return result;
}

const workStep = (operation, values) => withinLimits(calculate(operation, values));

function tokensOf(text) {
  const matches = [...text.matchAll(TOKEN)];
  if (matches.some((match) => match[2]) && matches.some((match) => match[1]?.includes(","))) throw new SyntaxError();
  return matches.map(([token, thousands, comma, point]) => {
    if (!thousands && !comma && !point) return SYNONYMS.get(token) ?? token;
    const digits = thousands ? token.replace(/[,' ]/g, "") : token.replace(",", ".");
    return { value: readDecimal(digits, false).value };
  });
}

// One method for each level of precedence, from the loosest to the tightest.
class ArithmeticParser {
  constructor(text) {
    this.tokens = ["", ...tokensOf(text).reverse()];
    this.depth = 0;
  }

  sees(...wanted) {
    return wanted.includes(this.tokens.at(-1));
  }

  take(...wanted) {
    return this.sees(...wanted) ? this.tokens.pop() : null;
  }

  expect(wanted) {
    if (this.take(wanted) === null) throw new SyntaxError();
  }

  whole() {
    let value = this.sum();
    if (this.take(":")) value = workStep("/", [value, this.sum()]);
    this.expect("");
    return value;
  }

  sum() {
    let value = this.product();
    while (this.sees("+", "-")) value = workStep(this.tokens.pop(), [value, this.product()]);
    return value;
  }

  product() {
    let [value, last] = [this.signed(), "*"];
    while (this.sees("*", "/") || (last === "*" && this.sees("(", "[", "e", ...FUNCTIONS))) {
      last = this.take("*", "/") ?? "*";
      value = workStep(last, [value, this.signed()]);
    }
    return value;
  }

  signed() {
    if (this.depth > DATA.vocabulary.deepest) throw new SyntaxError();
    this.depth += 1;
    const [sign, value] = [this.take("+", "-"), this.power()];
    this.depth -= 1;
    return sign === "-" ? workStep("neg", [value]) : value;
  }

  power() {
    if (this.take("e")) {
      this.expect("^");
      return workStep("exp", [this.signed()]);
    }
    let value = this.operand();
    if (this.take("%")) value = workStep("/", [value, { value: [100n, 1n] }]);
    return this.take("^") ? workStep("**", [value, this.signed()]) : value;
  }

  operand() {
    const name = this.take(...FUNCTIONS);
    if (name) return workStep(name, this.argumentsOf(name));
    if (this.sees(...Object.keys(BRACKETS))) return this.upTo(BRACKETS[this.tokens.pop()]);
    if (!this.sees(...Object.keys(ENCLOSING))) return this.number();
    const [closing, operation] = ENCLOSING[this.tokens.pop()];
    return workStep(operation, [this.upTo(closing)]);
  }

  number() {
    if (typeof this.tokens.at(-1) === "string") throw new SyntaxError();
    return withinLimits(this.tokens.pop());
  }

  upTo(closing) {
    const value = this.sum();
    this.expect(closing);
    return value;
  }

  argumentsOf(name) {
    const opening = this.take(...Object.keys(BRACKETS));
    const values = [opening ? this.sum() : this.number()];
    if (opening) {
      while (this.take(",", ";")) values.push(this.sum());
      this.expect(BRACKETS[opening]);
    } else if (name !== "sqrt" && this.sees("/", "^")) throw new SyntaxError();
    if (values.length > 1 !== ["min", "max"].includes(name)) throw new SyntaxError();
    return values;
  }
}

// Throws a SyntaxError when the text is not arithmetic, and a RangeError when a number is out of range.
const workOut = (text) => new ArithmeticParser(text).whole();
