#include "core/text/read_problem.h"

#include <utility>

#include "core/random.h"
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

void readNumbers(const Facts& facts, std::string_view text, Reading& reading) {
  Scanner scanner(text);
  reading.notices = scanner.skipHeadings();
  Scanner start = scanner;
  std::vector<Int>& numbers = reading.problem.numbers;
  std::optional<Token> surplus;
  // One number past the limit is read too: it may be there only because a count came first.
  while (const Token token = scanner.next()) {
    if (!token.isWithin(facts.values)) {
      reading.error = scanner.reject(token, facts.values, "read.outOfRange");
      return;
    }
    numbers.push_back(token.number.value);
    if (surplus) break;
    if (std::ssize(numbers) > facts.count.high) surplus = token;
  }
  if (startsWithCount(start, std::ssize(numbers) - 1)) {
    reading.notices.push_back(scanner.about(start.next(), {"read.leadingCount"}));
  }
  if (surplus) {
    reading.error = scanner.about(*surplus, {"read.tooMany", {{"most", facts.count.high}}});
  } else if (std::ssize(numbers) < facts.count.low) {
    reading.error = Message{"read.tooFew", {{"least", facts.count.low}}};
  }
}

/// Reads a form field that holds one integer. `field` is the code of its label.
Int readField(std::string bytes, Range range, const char* field, std::optional<Message>& error) {
  const std::string text = decode(std::move(bytes));
  const Token token{text, parseNumber(text)};
  if (token.isWithin(range)) return token.number.value;
  if (!error) {
    error = Message{
        "read.field",
        {{"field", field}, {"token", excerpt(text)}, {"low", range.low}, {"high", range.high}}};
  }
  return range.low;
}

}  // namespace

Reading readProblem(const Game& game, std::string bytes, std::string parameter) {
  Reading reading{.error = refuseSize(bytes)};
  if (!reading.error) readNumbers(game.facts, decode(std::move(bytes)), reading);
  if (const auto& wanted = game.facts.parameter) {
    const std::string label = game.facts.id + ".parameter";
    reading.problem.parameter =
        readField(std::move(parameter), wanted->range, label.c_str(), reading.error);
  }
  if (!reading.error && game.refuse != nullptr) reading.error = game.refuse(reading.problem);
  return reading;
}

Reading generate(const Facts& facts, GeneratorFields fields) {
  Reading reading;
  std::optional<Message>& error = reading.error;
  const Int count = readField(std::move(fields.count), facts.count, "generator.count", error);
  const Int low = readField(std::move(fields.low), facts.values, "generator.low", error);
  const Int high =
      readField(std::move(fields.high), {low, facts.values.high}, "generator.high", error);
  const Int seed = readField(std::move(fields.seed), {0, kMaxValue}, "generator.seed", error);
  if (!error) reading.problem.numbers = Random(seed).numbers(count, {low, high});
  return reading;
}

std::string mend(std::string bytes, Fix fix) {
  std::string text = decode(std::move(bytes));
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
    for (const char character : token.text) {
      if (character != ',') {
        mended += character;
      } else if (fix == Fix::commasSeparate) {
        mended += ' ';
      }
    }
    copied = token.text.data() + token.text.size();
  }
  return mended.append(text, copied - text.data());
}

}  // namespace gamedp
