#include "core/text/read_problem.h"

#include <algorithm>
#include <utility>

#include "core/judge/box.h"
#include "core/text/scanner.h"
#include "core/text/unicode.h"

namespace gamedp {
namespace {

/// Whether the first line holds nothing but the count of the numbers after it.
bool startsWithCount(Scanner scanner, Int countAfter) {
  const Token first = scanner.next();
  const Token second = scanner.next();
  if (!second || !first.isWithin({countAfter, countAfter})) return false;
  const std::string_view gap(first.text.data(), second.text.data() - first.text.data());
  return gap.find('\n') != std::string_view::npos;
}

/// Notices what may be misread in a list although each of its numbers can be read.
class Doubts {
 public:
  Doubts(const Scanner& scanner, std::vector<Message>& notices)
      : scanner_(scanner), notices_(notices) {}

  void see(const Token& token) {
    if (scanner_.bracketsClosed() != closed_ && inList_ > 0) {
      if (!secondList_) secondList_ = token;
      inList_ = 0;
    }
    closed_ = scanner_.bracketsClosed();
    // A column of lists that hold one number each is still one list.
    if (++inList_ > 1) anyIsLong_ = true;
    const bool endsGroup = token.text == "000" || token.text.ends_with(".000");
    if (endsGroup && !hasCode(notices_, "read.maybeThousands")) {
      notices_.push_back(
          scanner_.about(token, {"read.maybeThousands", {{"value", token.number.value}}}));
    }
  }

  /// Whether a word comes after the list's closing bracket, as `dtype=int64` or `Output: true`
  /// does.
  bool endsList(const Token& token) {
    const bool isWord = startsWithTwoLetters(token.text) || token.text.starts_with("//") ||
                        token.text.starts_with('#');
    if (!isWord || inList_ == 0 || scanner_.bracketsClosed() == closed_) return false;
    if (!token.text.starts_with("dtype")) {
      notices_.push_back(scanner_.about({trim(scanner_.lineFrom(token))}, {"read.afterList"}));
    }
    return true;
  }

  void finish() {
    if (secondList_ && anyIsLong_) {
      notices_.push_back(scanner_.about(*secondList_, {"read.severalLists"}));
    }
  }

 private:
  const Scanner& scanner_;
  std::vector<Message>& notices_;
  Int closed_ = 0;
  Int inList_ = 0;
  bool anyIsLong_ = false;
  std::optional<Token> secondList_;
};

bool startsWithTimes(std::string_view word) {
  return word.starts_with('x') || word.starts_with("×");
}

/// Reads `50 × 1000` or `50x1000` as fifty numbers, given the token that has the sign. In a list of
/// a few numbers, such as the sides of a board, it would mean two.
bool readRepeat(const Bounds& bounds, Scanner& scanner, const Token& token, Reading& reading) {
  constexpr Int kFew = 4;
  const std::string_view sign = token.text.find('x') < token.text.size() ? "x" : "×";
  const std::size_t at = token.text.find(sign);
  if (at == std::string_view::npos || bounds.count.high <= kFew) return false;
  std::vector<Int>& numbers = reading.problem.inputs.back();
  const std::string_view after = token.text.substr(at + sign.size());
  const Token before = Scanner(token.text.substr(0, at)).next();
  if (at > 0 ? before.number.kind != NumberKind::integer : numbers.empty()) return false;
  const Int times = at > 0 ? before.number.value : numbers.back();
  Scanner ahead = scanner;
  const Token value = after.empty() ? ahead.next() : Scanner(after).next();
  if (times < 1 || !value.isWithin(bounds.values)) return false;
  // In `2 × 3 × 4` the 3 would be both a value and a count.
  if (startsWithTimes(Scanner(ahead).next().text)) return false;
  scanner = ahead;
  if (at == 0) numbers.pop_back();
  if (times > bounds.count.high - std::ssize(numbers)) {
    reading.error = scanner.about(token, {"read.tooMany", {{"most", bounds.count.high}}});
    return true;
  }
  numbers.insert(numbers.end(), times, value.number.value);
  if (!hasCode(reading.notices, "read.repeated")) {
    reading.notices.push_back({"read.repeated", {{"count", times}, {"value", value.number.value}}});
  }
  return true;
}

void readNumbers(const Bounds& bounds, std::string_view text, Reading& reading) {
  Scanner scanner(text);
  reading.notices = scanner.skipHeadings();
  Scanner start = scanner;
  Doubts doubts(scanner, reading.notices);
  std::vector<Int>& numbers = reading.problem.inputs.emplace_back();
  std::optional<Token> surplus;
  // One number past the limit is read too: it may be there only because a count came first.
  while (const Token token = scanner.next()) {
    if (!token.isWithin(bounds.values)) {
      if (doubts.endsList(token)) break;
      if (!readRepeat(bounds, scanner, token, reading)) {
        reading.error = scanner.reject(token, bounds.values, "read.outOfRange");
      }
      if (reading.error) return;
      continue;
    }
    doubts.see(token);
    numbers.push_back(token.number.value);
    if (surplus) break;
    if (std::ssize(numbers) > bounds.count.high) surplus = token;
  }
  doubts.finish();
  if (startsWithCount(start, std::ssize(numbers) - 1)) {
    reading.notices.push_back(scanner.about(start.next(), {"read.leadingCount"}));
  }
  if (surplus) {
    reading.error = scanner.about(*surplus, {"read.tooMany", {{"most", bounds.count.high}}});
  } else if (std::ssize(numbers) < bounds.count.low) {
    reading.error = Message{"read.tooFew", {{"least", bounds.count.low}}};
  }
}

/// Reads a form field that holds one integer. `field` is the code of its label.
Int readField(std::string bytes, Range range, const char* field, std::optional<Message>& error) {
  const std::string text = normalise(std::move(bytes));
  Scanner scanner(text);
  const Token token = scanner.next();
  const bool isAlone = !scanner.next();
  if (isAlone && token.isWithin(range)) return token.number.value;
  if (!error) {
    error = Message{
        isAlone && token.doubtful ? "read.doubtfulField" : "read.field",
        {{"field", field}, {"token", excerpt(text)}, {"low", range.low}, {"high", range.high}}};
  }
  return range.low;
}

/// A parameter that is a list may hold several numbers.
std::vector<Int> readParameter(const Facts& facts, std::string bytes,
                               std::optional<Message>& error) {
  const Input& input = facts.inputs.back();
  if (facts.fixesParameter()) return {input.bounds.values.low};
  const std::string label = facts.id + ".parameter";
  const std::string text = normalise(std::move(bytes));
  std::vector<std::string> words;
  for (Scanner scanner(text); const Token token = scanner.next();) {
    if (std::ssize(words) > input.bounds.count.high) break;
    words.emplace_back(token.text);
  }
  if (!input.open || words.empty()) words = {text};
  if (!error && std::ssize(words) > input.bounds.count.high) {
    error = Message{"read.fieldTooLong", {{"field", label}, {"most", input.bounds.count.high}}};
  }
  std::vector<Int> numbers;
  numbers.reserve(words.size());
  for (std::string& word : words) {
    numbers.push_back(readField(std::move(word), input.bounds.values, label.c_str(), error));
  }
  return numbers;
}

/// Whether the generator's `low` and `high` apply to this input.
bool takesValues(Inputs inputs, std::size_t index) {
  const auto isList = [](const Input& input) { return input.isList(); };
  if (inputs[index].isText() || isRowLength(inputs, index)) return false;
  return inputs[index].isList() || std::none_of(inputs.begin(), inputs.end(), isList);
}

/// What the generator's fields can be, or what they are at first, given each input's bounds. The
/// first input that a field applies to decides.
struct GeneratorRanges {
  std::optional<Range> count;
  std::optional<Range> values;

  GeneratorRanges(Inputs inputs, const Recipe& recipe) {
    for (std::size_t index = inputs.size(); index-- > 0;) {
      if (inputs[index].open) count = recipe[index].count;
      if (isLength(inputs, index) && !isRowLength(inputs, index)) count = recipe[index].values;
      if (takesValues(inputs, index)) values = recipe[index].values;
    }
  }
};

}  // namespace

Reading readProblem(const Game& game, std::string bytes, std::string parameter) {
  const Facts& facts = game.facts;
  Reading reading{.error = refuseSize(bytes)};
  if (reading.error) return reading;
  if (isOneList(facts.boxed())) {
    readNumbers(facts.inputs.front().bounds, normalise(std::move(bytes)), reading);
  } else {
    reading = readInputs(game, std::move(bytes));
  }
  if (facts.hasParameter) {
    reading.problem.inputs.push_back(readParameter(facts, std::move(parameter), reading.error));
  }
  if (!reading.error && game.refuse) reading.error = game.refuse(reading.problem);
  return reading;
}

std::string writeBox(const Game& game, const Problem& problem) {
  if (isOneList(game.facts.boxed())) return join(problem.numbers());
  return writeInputs(game, problem);
}

Reading generate(const Facts& facts, GeneratorFields fields) {
  // Wider ranges would overflow the arithmetic of a draw.
  const auto within = [](Range range, Int most) {
    return Range{std::max(range.low, -most), std::min(range.high, most)};
  };
  const Inputs inputs = facts.boxed();
  const GeneratorRanges allowed(inputs, boundsOf(inputs));
  const Range values = within(allowed.values.value_or(Range{}), kMaxValue);
  Reading reading;
  std::optional<Message>& error = reading.error;
  Int count = 0;
  if (allowed.count) {
    const Range counts{std::max<Int>(allowed.count->low, 0),
                       within(*allowed.count, kMaxCount).high};
    count = readField(std::move(fields.count), counts, "generator.count", error);
  }
  if (!allowed.values) fields.low = fields.high = "0";
  const Int low = readField(std::move(fields.low), values, "generator.low", error);
  const Int high = readField(std::move(fields.high), {low, values.high}, "generator.high", error);
  Random random(readField(std::move(fields.seed), {0, kMaxValue}, "generator.seed", error));
  for (std::size_t index = 0; index < inputs.size() && !error; ++index) {
    const Input& input = inputs[index];
    Range drawn = takesValues(inputs, index) ? Range{low, high} : facts.random[index].values;
    if (isLength(inputs, index) && !isRowLength(inputs, index)) drawn = {count, count};
    if (const std::optional<Int> size = input.open ? count : countIn(reading.problem, input)) {
      reading.problem.inputs.push_back(random.numbers(*size, drawn));
    } else {
      error = Message{"judge.badLength", {{"name", input.name}, {"most", input.bounds.count.high}}};
    }
  }
  if (facts.format.arrange && !error) {
    facts.format.arrange(reading.problem);
    if (!fits(inputs, boundsOf(inputs), reading.problem)) error = Message{"generator.noCase"};
  }
  return reading;
}

GeneratorFields generatorPreset(const Facts& facts) {
  const GeneratorRanges preset(facts.boxed(), facts.random);
  const auto& [count, values] = preset;
  return {"1", count ? std::to_string(count->high) : "", values ? std::to_string(values->low) : "",
          values ? std::to_string(values->high) : ""};
}

std::string mend(std::string bytes, Fix fix) {
  std::string text = normalise(std::move(bytes));
  Scanner scanner(text);
  scanner.skipHeadings();
  if (fix == Fix::dropCount) {
    const Token count = scanner.next();
    if (!count) return text;
    const std::size_t start = count.text.data() - text.data();
    const std::size_t lineEnd = text.find('\n', start);
    if (lineEnd == std::string::npos) return text;
    return text.substr(0, text.rfind('\n', start) + 1) + text.substr(lineEnd + 1);
  }
  std::string mended;
  const char* copied = text.data();
  while (const Token token = scanner.next()) {
    if (!token.doubtful) continue;
    mended.append(copied, token.text.data());
    mended += fix == Fix::commasSeparate ? asSeparate(token.text) : asGrouped(token.text);
    copied = token.text.data() + token.text.size();
  }
  return mended.append(text, copied - text.data());
}

}  // namespace gamedp
