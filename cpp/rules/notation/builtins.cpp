#include "rules/notation/builtins.h"

#include <algorithm>
#include <array>

#include "rules/notation/words.h"

namespace gamedp::rules {
namespace {

enum class Gives : std::uint8_t { number, item, sameList, listOfSuch, lists, text };

/// One way to call a function.
struct Builtin {
  std::string_view name;
  Op op;
  /// A letter for each argument: a Number, a Text, a List of numbers, a list of Rows of numbers,
  /// Any list, or an Item of the first argument.
  std::string_view takes;
  /// The arguments that may follow those, any number of times.
  std::string_view takesMore;
  Gives gives;
  std::string_view usage;
};

constexpr std::array<Builtin, 28> kBuiltins{{
    {"min", Op::min, "NN", "N", Gives::number, "min(x, y), min(a)"},
    {"min", Op::minOf, "L", "", Gives::item},
    {"max", Op::max, "NN", "N", Gives::number, "max(x, y), max(a)"},
    {"max", Op::maxOf, "L", "", Gives::item},
    {"gcd", Op::gcd, "NN", "N", Gives::number, "gcd(x, y), gcd(a)"},
    {"gcd", Op::gcdOf, "L", "", Gives::number},
    {"abs", Op::abs, "N", "", Gives::number, "abs(x)"},
    {"isqrt", Op::isqrt, "N", "", Gives::number, "isqrt(x)"},
    {"popcount", Op::popcount, "N", "", Gives::number, "popcount(x)"},
    {"pow", Op::pow, "NN", "", Gives::number, "pow(x, k)"},
    {"len", Op::length, "A", "", Gives::number, "len(a)"},
    {"xor", Op::xorOf, "L", "", Gives::number, "xor(a)"},
    {"sum", Op::sum, "L", "", Gives::number, "sum(a), sum(a, l, r)"},
    {"sum", Op::sumBetween, "LNN", "", Gives::number},
    {"any", Op::anyOf, "L", "", Gives::number, "any(a)"},
    {"all", Op::allOf, "L", "", Gives::number, "all(a)"},
    {"mex", Op::mex, "L", "", Gives::number, "mex(a)"},
    {"count", Op::count, "AI", "", Gives::number, "count(a, x)"},
    {"sorted", Op::sorted, "A", "", Gives::sameList, "sorted(a)"},
    {"reversed", Op::reversed, "A", "", Gives::sameList, "reversed(a)"},
    {"distinct", Op::distinct, "A", "", Gives::sameList, "distinct(a)"},
    {"with", Op::with, "ANI", "NI", Gives::sameList, "with(a, i, x), with(a, i, x, j, y)"},
    {"without", Op::without, "AN", "N", Gives::sameList, "without(a, i), without(a, i, j)"},
    {"subsets", Op::subsets, "A", "", Gives::listOfSuch, "subsets(a)"},
    {"arcs", Op::arcs, "NR", "", Gives::lists, "arcs(n, e)"},
    {"edges", Op::edges, "NR", "", Gives::lists, "edges(n, e)"},
    {"join", Op::join, "A", "", Gives::text, "join(a), join(a, \" \")"},
    {"join", Op::join, "AT", "", Gives::text},
}};

/// What other languages call these, and how it is said here.
constexpr std::array<std::array<std::string_view, 2>, 8> kOtherNames{{
    {" size strlen ", "len(a)"},
    {" append push push_back insert concat ", "a + [x]"},
    {" remove erase pop delete del ", "without(a, i)"},
    {" set replace update ", "with(a, i, x)"},
    {" substr substring slice ", "a[l..r]"},
    {" unique ", "distinct(a)"},
    {" contains find ", "count(a, x)"},
    {" range ", "for x in 1..n"},
}};

bool takesCount(const Builtin& builtin, std::size_t count) {
  if (count <= builtin.takes.size()) return count == builtin.takes.size();
  return !builtin.takesMore.empty() &&
         (count - builtin.takes.size()) % builtin.takesMore.size() == 0;
}

void convertArguments(Typing& typing, const Builtin& builtin, std::vector<Expression>& arguments) {
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const char letter =
        index < builtin.takes.size()
            ? builtin.takes[index]
            : builtin.takesMore[(index - builtin.takes.size()) % builtin.takesMore.size()];
    Expression& argument = arguments[index];
    if (letter == 'A') typing.convertToList(argument);
    if (letter == 'N') typing.convert(argument, kNumber);
    if (letter == 'T') typing.convert(argument, kText);
    if (letter == 'L') typing.convert(argument, kList);
    if (letter == 'R') typing.convert(argument, kList.outer());
    if (letter == 'I') typing.convert(argument, arguments.front().type.inner());
  }
}

Type typeGiven(Gives gives, Type first) {
  if (gives == Gives::item) return first.inner();
  if (gives == Gives::sameList) return first;
  if (gives == Gives::listOfSuch) return first.outer();
  if (gives == Gives::lists) return kList.outer();
  return gives == Gives::text ? kText : kNumber;
}

Expression callWith(Typing& typing, const Builtin& builtin, std::vector<Expression> arguments,
                    std::string_view source) {
  convertArguments(typing, builtin, arguments);
  if (typing.failed()) return {.source = source};
  if (!isArithmetic(builtin.op) || arguments.size() <= 2) {
    if (arguments.size() > kMaxArguments) typing.fail(source, "rules.tooIntricate");
    const Type type = typeGiven(builtin.gives, arguments.front().type);
    return typing.make(builtin.op, type, std::move(arguments), source);
  }
  Expression result = std::move(arguments.front());
  for (std::size_t next = 1; next < arguments.size() && !typing.failed(); ++next) {
    result = typing.make(builtin.op, kNumber,
                         operandsOf(std::move(result), std::move(arguments[next])), source);
  }
  return result;
}

}  // namespace

Expression callBuiltin(Typing& typing, std::string_view name, std::string_view nameSource,
                       std::vector<Expression> arguments, std::string_view source,
                       std::vector<std::string_view> known) {
  std::string_view usage;
  for (const Builtin& builtin : kBuiltins) {
    known.push_back(builtin.name);
    if (builtin.name != name) continue;
    if (usage.empty()) usage = builtin.usage;
    if (takesCount(builtin, arguments.size())) {
      return callWith(typing, builtin, std::move(arguments), source);
    }
  }
  if (!usage.empty()) typing.fail(source, "rules.arguments", {{"usage", usage}});
  for (const auto& [names, ours] : kOtherNames) {
    if (names.find(' ' + std::string(name) + ' ') == std::string_view::npos) continue;
    typing.fail(nameSource, "rules.habit", {{"ours", ours}});
  }
  const std::string_view near = nearest(name, known);
  typing.fail(nameSource, near.empty() ? "rules.unknownFunction" : "rules.misspeltName",
              {{"nearest", near}});
  return {.source = source};
}

}  // namespace gamedp::rules
