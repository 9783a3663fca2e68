#include "rules/finder/spelling.h"

#include <array>
#include <optional>

#include "rules/notation/words.h"

namespace gamedp::finder {
namespace {

/// From the loosest to the tightest. The languages differ in how bits and logic bind among
/// themselves, so those always get brackets.
enum Level : std::uint8_t { choice, logic, comparison, bits, sum, product, tightest };

/// In a pattern, `#14` is operand 1, in brackets if it is looser than level 4; `#*` is all the
/// operands but the first; and `$name` is a fresh name. An empty pattern is the notation's.
struct Spelling {
  Op op;
  const char* code;
  Level level;
  std::array<std::string_view, 3> patterns;
  std::array<std::string_view, 3> helpers;
};

// clang-format off
constexpr std::array<Spelling, 49> kSpellings{{
    {Op::isqrt, "isqrt", tightest, {"isqrt(#00)"},
     {"", "long long isqrt(long long x) { return sqrtl(x); }", "from math import isqrt"}},
    {Op::oddPart, "oddPart", tightest, {"$oddPart(#00)"},
     {"let $oddPart(x) = x == 0 || x % 2 ? x : $oddPart(x / 2)",
      "long long oddPart(long long x) { return x == 0 || x % 2 ? x : oddPart(x / 2); }",
      "def oddPart(x):\n    return x if x == 0 or x % 2 else oddPart(x // 2)"}},
    {Op::twos, "twos", tightest, {"$twos(#00)"},
     {"let $twos(x) = x == 0 || x % 2 ? 0 : 1 + $twos(x / 2)",
      "long long twos(long long x) { return x == 0 || x % 2 ? 0 : 1 + twos(x / 2); }",
      "def twos(x):\n    return 0 if x == 0 or x % 2 else 1 + twos(x // 2)"}},
    {Op::lowestZero, "lowestZero", tightest, {"$lowestZero(#00)"},
     {"let $lowestZero(x) = x % 2 ? 1 + $lowestZero(x / 2) : 0",
      "long long lowestZero(long long x) { return x % 2 ? 1 + lowestZero(x / 2) : 0; }",
      "def lowestZero(x):\n    return 1 + lowestZero(x // 2) if x % 2 else 0"}},
    {Op::golden, "golden", tightest, {"$timesPhi(#00)"},
     {"let $timesPhi(x) = (x + isqrt(5 * x * x)) / 2",
      "long long timesPhi(long long x) { return (x + (long long)sqrtl(5 * x * x)) / 2; }",
      "def timesPhi(x):\n    from math import isqrt\n    return (x + isqrt(5 * x * x)) // 2"}},
    {Op::popcount, "popcount", tightest, {"popcount(#00)", "__builtin_popcountll(#00)", "bin(#00).count('1')"}},
    {Op::bitLength, "bitLength", tightest, {"$bitLength(#00)", "", "int(#00).bit_length()"},
     {"let $bitLength(x) = x ? 1 + $bitLength(x / 2) : 0",
      "long long bitLength(long long x) { return x ? 1 + bitLength(x / 2) : 0; }"}},
    {Op::isFibonacci, "isFibonacci", tightest, {"$isFibonacci(#00, 0, 1)"},
     {"let $isFibonacci(x, a, b) = a >= x ? a == x : $isFibonacci(x, b, a + b)",
      "bool isFibonacci(long long x, long long a, long long b) {\n    return a >= x ? a == x : isFibonacci(x, b, a + b);\n}",
      "def isFibonacci(x, a, b):\n    return a == x if a >= x else isFibonacci(x, b, a + b)"}},
    {Op::isPowerOfTwo, "isPowerOfTwo", tightest, {"$isPowerOfTwo(#00)"},
     {"let $isPowerOfTwo(x) = popcount(x) == 1",
      "bool isPowerOfTwo(long long x) { return __builtin_popcountll(x) == 1; }",
      "def isPowerOfTwo(x):\n    return bin(x).count('1') == 1"}},
    {Op::isSquare, "isSquare", tightest, {"$isSquare(#00)"},
     {"let $isSquare(x) = isqrt(x) * isqrt(x) == x",
      "bool isSquare(long long x) {\n    long long root = sqrtl(x);\n    return root * root == x;\n}",
      "def isSquare(x):\n    from math import isqrt\n    return isqrt(x) ** 2 == x"}},
    {Op::negation, "not", comparison, {"!#06", "", "not #06"}},
    {Op::add, "add", sum, {"#04 + #14"}},
    {Op::subtract, "subtract", sum, {"#04 - #15"}},
    {Op::multiply, "multiply", product, {"#05 * #16"}},
    {Op::divide, "divide", product, {"#05 / #16", "", "#05 // #16"}},
    {Op::remainder, "remainder", product, {"#05 % #16"}},
    {Op::min, "min", tightest, {"min(#00, #10)", "std::min<long long>(#00, #10)"}},
    {Op::max, "max", tightest, {"max(#00, #10)", "std::max<long long>(#00, #10)"}},
    {Op::distance, "distance", tightest, {"abs(#04 - #15)", "std::abs(#04 - #15)"}},
    {Op::gcd, "gcd", tightest, {"gcd(#00, #10)", "std::gcd(#00, #10)"}, {"", "", "from math import gcd"}},
    {Op::bitXor, "bitXor", bits, {"#06 ^ #16"}},
    {Op::bitOr, "bitOr", bits, {"#06 | #16"}},
    {Op::bitAnd, "bitAnd", bits, {"#06 & #16"}},
    {Op::equal, "equal", comparison, {"#04 == #14"}},
    {Op::unequal, "unequal", comparison, {"#04 != #14"}},
    {Op::less, "less", comparison, {"#04 < #14"}},
    {Op::atLeast, "atLeast", comparison, {"#04 >= #14"}},
    {Op::atMost, "atMost", comparison, {"#04 <= #14"}},
    {Op::greater, "greater", comparison, {"#04 > #14"}},
    {Op::aboveGolden, "aboveGolden", tightest, {"$abovePhi(#00, #10)"},
     {"let $abovePhi(x, y) = x * (x - y) > y * y",
      "bool abovePhi(long long x, long long y) { return x * (x - y) > y * y; }",
      "def abovePhi(x, y):\n    return x * (x - y) > y * y"}},
    {Op::both, "both", logic, {"#02 && #12", "", "#02 and #12"}},
    {Op::either, "either", logic, {"#02 || #12", "", "#02 or #12"}},
    {Op::choose, "choose", choice, {"#01 ? #11 : #20", "", "#11 if #01 else #20"}},
    {Op::lookup, "lookup", tightest, {"[#*][#04 + 1]", "std::vector<int>{#*}[#00]", "[#*][#00]"}},
    {Op::length, "length", tightest, {"len(#00)", "(long long)#00.size()"}},
    {Op::sum, "sum", tightest, {"sum(#00)", "std::accumulate(#00.begin(), #00.end(), 0LL)"}},
    {Op::xorOf, "xorOf", tightest, {"xor(#00)", "xorOf(#00, 0, 1)", "reduce(xor, #00, 0)"}},
    {Op::largest, "largest", tightest, {"max(#00)", "*std::max_element(#00.begin(), #00.end())"}},
    {Op::smallest, "smallest", tightest, {"min(#00)", "*std::min_element(#00.begin(), #00.end())"}},
    {Op::gcdOf, "gcdOf", tightest, {"gcd(#00)", "std::accumulate(#00.begin(), #00.end(), 0LL, std::gcd<long long, long long>)", "gcd(*#00)"},
     {"", "", "from math import gcd"}},
    {Op::count, "count", tightest, {"count(#00, #10)", "(long long)std::count(#00.begin(), #00.end(), #10)", "#00.count(#10)"}},
    {Op::odds, "odds", tightest, {"len([$x for $x in #00 if $x % 2])", "countOdd(#00)", "sum(x % 2 for x in #00)"},
     {"", "long long countOdd(const std::vector<long long>& list) {\n    return std::count_if(list.begin(), list.end(), [](long long x) { return x % 2; });\n}"}},
    {Op::distinct, "distinct", tightest, {"len(distinct(#00))", "(long long)std::set<long long>(#00.begin(), #00.end()).size()", "len(set(#00))"}},
    {Op::unpaired, "unpaired", tightest, {"$unpaired(#00)"},
     {"let $unpaired(list) = len([x for x in distinct(list) if count(list, x) % 2])",
      "long long unpaired(const std::vector<long long>& list) {\n    std::set<long long> left;\n    for (long long x : list)\n        if (!left.erase(x)) left.insert(x);\n    return left.size();\n}",
      "def unpaired(items):\n    from collections import Counter\n    return sum(times % 2 for times in Counter(items).values())"}},
    {Op::item, "item", tightest, {"#00[#10]", "#00[#14 - 1]", "#00[#14 - 1]"}},
    {Op::last, "last", tightest, {"#00[len(#00)]", "#00.back()", "#00[-1]"}},
    {Op::leadingOnes, "leadingOnes", tightest, {"$leadingOnes(#00)"},
     {"let $leadingOnes(list) = min([i - 1 for i in 1..len(list) if list[i] != 1] + [len(list)])",
      "long long leadingOnes(const std::vector<long long>& list) {\n    return std::find_if(list.begin(), list.end(), [](long long x) { return x != 1; }) - list.begin();\n}",
      "def leadingOnes(items):\n    return next((i for i, x in enumerate(items) if x != 1), len(items))"}},
    {Op::xorOfOddPlaces, "xorOfOddPlaces", tightest, {"xor([#00[$i] for $i in 1..len(#00) if $i % 2 == 1])", "xorOf(#00, 0, 2)", "reduce(xor, #00[0::2], 0)"}},
    {Op::xorOfEvenPlaces, "xorOfEvenPlaces", tightest, {"xor([#00[$i] for $i in 1..len(#00) if $i % 2 == 0])", "xorOf(#00, 1, 2)", "reduce(xor, #00[1::2], 0)"}},
}};

constexpr std::array<std::string_view, 3> kXorHelpers{
    "",
    "long long xorOf(const std::vector<long long>& list, size_t first, size_t step) {\n    long long all = 0;\n    for (size_t i = first; i < list.size(); i += step) all ^= list[i];\n    return all;\n}",
    "from functools import reduce\nfrom operator import xor"};
// clang-format on

/// Null for a leaf.
const Spelling* spellingOf(Op op) {
  const auto* const found = std::ranges::find(kSpellings, op, &Spelling::op);
  return found == kSpellings.end() ? nullptr : found;
}

bool needsBrackets(const Term& operand, const Term& whole, int level) {
  const Spelling* const spelling = spellingOf(operand.op);
  if (spelling == nullptr) return operand.value < 0 && level > sum;
  const bool isChain =
      operand.op == whole.op && (spelling->level == logic || spelling->level == bits);
  return spelling->level < level && !isChain;
}

void addNames(const Term& term, std::vector<Term>& names) {
  if (term.op == Op::name && std::ranges::count(names, term) == 0) names.push_back(term);
  for (const Term& operand : term.operands) addNames(operand, names);
}

bool isPlainArithmetic(const Term& term) {
  return !anyPart(term, [](const Term& part) {
    const Spelling* const spelling = spellingOf(part.op);
    return spelling != nullptr && spelling->level != sum && spelling->level != product;
  });
}

int denialsIn(const Phrase& phrase) {
  int count = phrase.code.starts_with("not") || phrase.code == "unequal" ? 1 : 0;
  for (const Phrase& operand : phrase.operands) count += denialsIn(operand);
  return count;
}

/// "x is even" and the like, for a remainder that is compared with a number.
std::optional<Phrase> phraseOfRemainder(const Term& term) {
  const bool compares = term.op == Op::equal || term.op == Op::unequal;
  if (!compares || term.operands[0].op != Op::remainder || term.operands[1].op != Op::number)
    return std::nullopt;
  const std::vector<Term>& division = term.operands[0].operands;
  const Int left = term.operands[1].value;
  const bool isEqual = term.op == Op::equal;
  if (division[1] == numberTerm(2))
    return Phrase{(left == 0) == isEqual ? "even" : "odd", "", {phraseOf(division[0])}};
  const auto codes =
      left == 0 ? std::pair("multiple", "notMultiple") : std::pair("leaves", "notLeaves");
  return Phrase{isEqual ? codes.first : codes.second,
                "",
                {phraseOf(division[0]), phraseOf(division[1]), phraseOf(term.operands[1])}};
}

}  // namespace

Speller::Speller(Language language, std::string_view rules) : language_(language) {
  for (const std::string_view name : rules::namesIn(rules)) taken_.emplace(name);
}

std::string Speller::fresh(const std::string& wanted) {
  const auto [given, isNew] = given_.try_emplace(wanted, wanted);
  for (int number = 2; isNew && taken_.contains(given->second); ++number)
    given->second = wanted + std::to_string(number);
  return given->second;
}

std::string Speller::spell(const Term& term) {
  if (term.op == Op::name) return term.name;
  if (term.op == Op::letter) {
    const auto letter = static_cast<char>(term.value);
    return std::string(letter == '\'' || letter == '\\' ? "'\\" : "'") + letter + '\'';
  }
  const Spelling* const spelling = spellingOf(term.op);
  if (spelling == nullptr) return std::to_string(term.value);
  const auto index = static_cast<std::size_t>(language_);
  const bool isXor = std::string_view(spelling->code).starts_with("xorOf");
  const std::string_view needed = (isXor ? kXorHelpers : spelling->helpers)[index];
  const std::string helper = filled(needed, term) + '\n';
  if (!needed.empty() && std::ranges::count(helpers_, helper) == 0) helpers_.push_back(helper);
  return filled(spelling->patterns[spelling->patterns[index].empty() ? 0 : index], term);
}

std::string Speller::filled(std::string_view pattern, const Term& term) {
  std::string text;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    if (pattern[at] == '$') {
      const std::string name(rules::namesIn(pattern.substr(at)).front());
      // A loop's variable need only differ from the list's name.
      const bool isFree = name.size() == 1 && name != term.operands.front().name;
      text += isFree ? name : fresh(name);
      at += name.size();
    } else if (pattern[at] != '#') {
      text += pattern[at];
    } else if (pattern[++at] == '*') {
      for (std::size_t item = 1; item < term.operands.size(); ++item)
        text += (item > 1 ? ", " : "") + spell(term.operands[item]);
    } else {
      const Term& operand = term.operands[pattern[at] - '0'];
      const bool isBracketed = needsBrackets(operand, term, pattern[++at] - '0');
      text += isBracketed ? '(' + spell(operand) + ')' : spell(operand);
    }
  }
  return text;
}

std::string functionIn(Language language, const std::string& name, bool isCondition,
                       std::span<const Named> definitions, const Term& formula) {
  constexpr std::array<const char*, 4> kTypes{"long long ", "const std::vector<long long>& ",
                                              "const std::string& ",
                                              "const std::vector<std::vector<long long>>& "};
  const bool isCpp = language == Language::cpp;
  Speller speller(language, "");
  std::vector<Term> parameters;
  std::string body;
  for (const auto& [local, term] : definitions) {
    addNames(term, parameters);
    body += (isCpp ? "    long long " : "    ") + local + " = " + speller.spell(term) +
            (isCpp ? ";\n" : "\n");
  }
  addNames(formula, parameters);
  std::ranges::sort(parameters, {}, &Term::name);
  body += "    return " + speller.spell(formula) + (isCpp ? ";\n}\n" : "\n");
  std::string list;
  for (const Term& parameter : parameters) {
    if (std::ranges::count(definitions, parameter.name, &Named::name) > 0) continue;
    list.append(list.empty() ? "" : ", ")
        .append(isCpp ? kTypes[parameter.value] : "")
        .append(parameter.name);
  }
  std::string text;
  for (const std::string& helper : speller.helpers()) text += helper + '\n';
  const char* const head = !isCpp ? "def " : isCondition ? "bool " : "long long ";
  return text + head + name + '(' + list + (isCpp ? ") {\n" : "):\n") + body;
}

Phrase phraseOf(const Term& term) {
  if (isPlainArithmetic(term)) return {"math", Speller(Language::notation, "").spell(term)};
  if (std::optional<Phrase> remainder = phraseOfRemainder(term)) return *std::move(remainder);
  const Spelling& spelling = *spellingOf(term.op);
  Phrase phrase{term.op == Op::count && term.operands[1].operands.empty() ? "countOf"
                                                                          : spelling.code};
  if (term.op == Op::negation) {
    phrase = phraseOf(term.operands.front());
    phrase.code = "not." + phrase.code;
    return phrase;
  }
  if (term.op == Op::lookup) {
    for (const Term& item : std::span(term.operands).subspan(1))
      phrase.text += (phrase.text.empty() ? "" : ", ") + std::to_string(item.value);
    phrase.operands.push_back(phraseOf(term.operands.front()));
    return phrase;
  }
  for (const Term& operand : term.operands) {
    // Words have no precedence, so a part that has parts of its own is bracketed inside another.
    const Spelling* const inner = spellingOf(operand.op);
    const bool isCompound =
        inner != nullptr && inner->level != tightest && inner->level != comparison;
    const bool isChain =
        operand.op == term.op && term.op != Op::subtract && spelling.level != product;
    const bool isSubject = term.op >= Op::isFibonacci && term.op <= Op::isSquare;
    const bool isSide = spelling.level == comparison || term.op == Op::choose || isSubject;
    const bool isSum = spelling.level == sum && &operand == term.operands.data() &&
                       inner != nullptr && inner->level >= sum;
    const Phrase part = phraseOf(operand);
    phrase.operands.push_back(
        isCompound && !isChain && !isSide && !isSum ? Phrase{"group", "", {part}} : part);
  }
  return phrase;
}

Phrase outcomePhraseOf(const Term& formula) {
  const std::vector<Term>& operands = formula.operands;
  if (formula.op == Op::number) return {formula.value != 0 ? "alwaysWins" : "alwaysLoses"};
  if (formula.op == Op::lookup) return {"winsIfOne", "", {phraseOf(formula)}};
  if (formula.op == Op::choose) {
    return {"cases",
            "",
            {phraseOf(operands[0]), outcomePhraseOf(operands[1]), outcomePhraseOf(operands[2])}};
  }
  const Phrase wins = phraseOf(formula);
  const Phrase loses = phraseOf(negated(formula));
  return denialsIn(wins) < denialsIn(loses) ? Phrase{"wins", "", {wins}}
                                            : Phrase{"loses", "", {loses}};
}

}  // namespace gamedp::finder
