// The notation and its solver, below the game interface.

#include "plain_search.h"
#include "random_rules.h"
#include "rules/notation/parser.h"
#include "rules/solver/texts.h"
#include "support.h"

namespace gamedp::rules {
namespace {

using Numbers = std::vector<std::vector<Int>>;

constexpr Budget kSmall{.states = 2000, .moves = 50'000, .depth = 300};
constexpr std::array kLayouts{States::Layout::pages, States::Layout::narrowKeys,
                              States::Layout::wideKeys};

Evaluator load(const std::string& text, const Numbers& inputs = {}) {
  const auto parsed = parse(text);
  if (!parsed) throw std::invalid_argument(text + "\n" + told(parsed.error()));
  Evaluator evaluator(*parsed, kSmall.moves);
  evaluator.load(inputs);
  return evaluator;
}

/// What `answer` prints for an expression, or the code of its error.
std::string valueOf(const std::string& expression) {
  Evaluator evaluator = load("input a[4], p[2][3]\nstate h\nstart (0)\nanswer " + expression,
                             {{5, -2, 9, 4}, {1, 2, 3, 4, 5, 6}});
  const std::string text = outputOf(evaluator);
  return evaluator.failed() ? evaluator.takeError()->code : text;
}

void expectValues(std::initializer_list<std::array<const char*, 2>> table) {
  for (const auto& [expression, value] : table) EXPECT_EQ(valueOf(expression), value) << expression;
}

/// The error of parsing or solving, on which the two searches must agree.
std::string errorOf(const std::string& text, const Budget& budget = kSmall,
                    States::Layout layout = States::Layout::pages) {
  if (const auto parsed = parse(text); !parsed) return told(parsed.error());
  const Comparison comparison = compareSearches(load(text), budget, layout);
  EXPECT_EQ(comparison.difference, "") << text;
  return told(comparison.error);
}

/// Each line follows these three, so it is line 4.
void expectErrors(std::initializer_list<std::array<const char*, 2>> table) {
  for (const auto& [line, error] : table) {
    EXPECT_EQ(errorOf(std::string("let row = [4, 5, 6]\nstate heap\nstart (3)\n") + line), error);
  }
}

TEST(RulesExpressions, BindFromLoosestToTightest) {
  expectValues({{"1 ? 2 : 0 ? 3 : 4", "2"},
                {"0 || 0 ? 5 : 6", "6"},
                {"1 || 1 && 0", "1"},
                {"2 && 3 == 3", "1"},
                {"6 == 2 | 4", "1"},
                {"4 >> 1 & 1 == 0", "1"},
                {"1 | 3 ^ 3", "1"},
                {"7 ^ 6 & 3", "5"},
                {"6 & 1 << 2", "4"},
                {"1 << 1 + 2", "8"},
                {"9 - 4 - 3", "2"},
                {"1 + 2 * 3", "7"},
                {"12 / 2 * 3 % 5", "3"},
                {"-a[2] * 3", "6"},
                {"!0 + ~5", "-5"},
                {"（1＋2）＊1e3", "3000"}});
}

TEST(RulesExpressions, DivideTowardsZeroAndSkipWhatTheyDoNotNeed) {
  expectValues({{"-7 / 2", "-3"},
                {"-7 % 2", "-1"},
                {"7 % -2", "1"},
                {"-7 >> 1", "-4"},
                {"5 >> 64", "0"},
                {"0 && 1/0", "0"},
                {"7 || 1/0", "1"},
                {"1 ? 2 : 1/0", "2"}});
}

TEST(RulesExpressions, HaveFunctionsListsAndTexts) {
  expectValues(
      {{"min(4, 2, 3) * 10 + max(a)", "29"},
       {"min(a)", "-2"},
       {"abs(-3) + gcd(-12, 18) + gcd(0, 0)", "9"},
       {"isqrt(9223372030926249000)", "3037000498"},
       {"isqrt(9223372030926249001)", "3037000499"},
       {"popcount(-1) + popcount(11)", "67"},
       {"sum(a) * 100 + sum(a, 2, 3) + sum(a, 9, 8)", "1607"},
       {"xor([1, 2, 7])", "4"},
       {"p[2][1] * 10 + len(p) + len(p[1]) + len([])", "45"},
       {"(0 ? a : [7, 8])[2]", "8"},
       {"[[x, -x] for x in a if x > 4][2][2]", "-9"},
       {"\"{sorted(a)}; {[i*j for i in 1..3 if i != 2 for j in i..3]}\"", "-2 4 5 9; 1 2 3 9"},
       {"a[1] > 9 ? 1 : \"# \\\"{a[1]}\\\" \\{}\"  # a comment", "# \"5\" {}"}});
}

TEST(RulesExpressions, MakeListsFromLists) {
  expectValues(
      {{"a + [] + [7]", "5 -2 9 4 7"},
       {"[a == [5, -2, 9, 4], a != a, p[1] == [1, 2], p == [[1, 2, 3], p[2]]]", "1 0 0 1"},
       {"a[2..3] + a[9..8]", "-2 9"},
       {"a[2..5]", "rules.badIndex"},
       {"[[1] < [1, 0], a >= p[2], \"b\" <= \"ab\", p > p]", "1 1 0 0"},
       {"with(a, 1, 0, 4, 1) + with(p, 2, [8])[2]", "0 -2 9 1 8"},
       {"without(a, 3, 1) + without(a, 4, 4)", "-2 4 5 -2 9"},
       {"without(a, 0)", "rules.badIndex"},
       {"[count([1, 2, 1], 1), count(p, [4, 5, 6])]", "2 1"},
       {"reversed(a) + distinct([3, 1, 3, 2, 1])", "4 9 -2 5 3 1 2"},
       {"[any([0, 2]), any([]), all([0, 2]), all([])]", "1 0 0 1"},
       {"[mex([1, 0, 3, -1]), mex([0, 1]), mex([]), gcd([-12, 18]), gcd([])]", "2 2 0 6 0"},
       {"join([\"<{s}>\" for s in subsets([1, 2, 3])])", "<><1><2><1 2><3><1 3><2 3><1 2 3>"},
       {"subsets([0 for i in 1..70])", "budget.listsTooLong"},
       {"[pow(-2, 63), pow(0, 0), pow(-1, 9e18 + 1)]", "-9223372036854775808 1 -1"},
       {"pow(2, 63)", "rules.overflow"},
       {"pow(2, -1)", "rules.negativePower"},
       {"sum(reversed([9e18, 9e18, -9e18]))", "9000000000000000000"},
       {"sum(reversed([9e18, 9e18, -9e18]), 2, 3)", "rules.overflow"},
       {"sorted([[2], [1, 5], [1], []])", " 1 1 5 2"},
       {"[y for x in a let y = x * x if y > 9]", "25 81 16"},
       {"join([\"{row};\" for row in arcs(3, [[1, 2], [3, 1], [1, 3]])])", "2 3;;1;"},
       {"join([\"{row};\" for row in edges(3, [[1, 2], [3, 1]])])", "2 3;1;1;"},
       {"arcs(3, p)", "rules.badEdge"}});
}

TEST(RulesExpressions, ShowCharactersAsText) {
  expectValues({{"'+'", "43"},
                {R"(['#', '\'', '\\', '"', ‘a’])", R"(#'\"a)"},
                {"\"{'+'} {'+' + 1}\"", "+ 44"},
                {"with(\"a-c\", 2, 'b') + \"黑\" + [33]", "abc黑!"},
                {"[len(\"黑白\"), \"ab\" == ['a', 'b'], count(\"aba\", 'a')]", "2 1 2"},
                {"\"{a[1] > 0 ? \"{\"}\"}\" : \"no\"}!\"", "}!"},
                {"join(sorted([\"b\", \"ab\", 3]), \", \")", "3, ab, b"},
                {"[w for w in [\"L\", \"R\"] if w != \"L\"]", "R"},
                {"0 ? \"none\" : a", "5 -2 9 4"},
                {"\"a\" + [27, -1]", "a\uFFFD\uFFFD"}});
}

/// What `answer` prints under some `let` lines, or its error.
std::string calledWith(const std::string& lets, const std::string& expression) {
  const auto parsed = parse(lets + "\nstate h\nstart (0)\nanswer " + expression);
  if (!parsed) return told(parsed.error());
  Evaluator evaluator(*parsed, Budget{}.moves);
  evaluator.load({});
  const std::string text = outputOf(evaluator);
  return evaluator.failed() ? told(evaluator.takeError()) : text;
}

TEST(RulesFunctions, RememberTheirResultsAndNeedNoStack) {
  EXPECT_EQ(calledWith("let f(n) = n < 2 ? n : f(n-1) + f(n-2)", "f(90)"), "2880067194370816120");
  EXPECT_EQ(calledWith("let f(n) = n ? n + f(n-1) : 0", "f(30000)"), "450015000");
  EXPECT_EQ(calledWith("let g(n) = mex([g(n-k) for k in 1..min(n, 3)])", "g(5003)"), "3");
  EXPECT_EQ(calledWith("let f(n) = f((n+1) % 999)", "f(0)"),
            "rules.needsItself token=f((n+1) % 999) @1:12");
}

TEST(RulesFunctions, TakeAndGiveListsAndTexts) {
  EXPECT_EQ(calledWith("let back(s) = len(s) ? back(s[2..len(s)]) + [s[1]] : []",
                       "\"{back(\"abc\")} {back([1, 2])}\""),
            "cba 2 1");
  EXPECT_EQ(calledWith("let bits(n) = n < 2 ? \"{n}\" : \"{bits(n/2)}{n%2}\"", "bits(11)"), "1011");
  EXPECT_EQ(calledWith("let odd(c[]) = sum([x % 2 for x in c])", "odd([1, 2, 3])"), "2");
  EXPECT_EQ(calledWith("let f(c) = c[1]", "f(3)"),
            "rules.wrongType wanted=rules.type.anyList found=rules.type.number token=c @1:12");
  EXPECT_EQ(calledWith("let f(c) = f([c])", "0"), "rules.tooIntricate token=f(c) @1:5");
  EXPECT_EQ(calledWith("let f(x) = y", "0"), "rules.misspeltName nearest=x token=y @1:12");
}

TEST(RulesFunctions, NoNewWordIsReservedAndOnlyAFunctionHidesOne) {
  EXPECT_EQ(calledWith("let sum = sum([1, 2])\nlet len(x) = x + sum", "len(sum) + sum([4])"), "10");
  EXPECT_EQ(calledWith("let let = 1\nlet case = 2\nlet with = 3\nlet of = 4",
                       "[let + case + with + of if let][1]"),
            "10");
  EXPECT_EQ(errorOf("state sorted, again\nstart (2, 1)\nmove (sorted - 1, 1) gain again if sorted"),
            "");
}

TEST(RulesErrors, SuggestTheWayOut) {
  expectErrors({{"move (len(remove(row, 1)))", "rules.habit ours=without(a, i) token=remove @4:11"},
                {"move (length(row))", "rules.habit ours=len token=length @4:7"},
                {"move (2**3)", "rules.habit ours=pow(x, k) token=** @4:8"},
                {"move (len(row[1:2]))", "rules.habit ours=.. token=: @4:16"},
                {"move (len(row + 1))", "rules.appendsNumber token=1 @4:17"},
                {"lose if row[1] == \"+\"", "rules.notACharacter character=+ token=\"+\" @4:19"},
                {"lose if row == 'ab'", "rules.oneCharacter token=' @4:16"},
                {"move (sum(x for x in row))", "rules.bareComprehension token=for @4:13"},
                {"move (0) if heap again", "rules.lateAgain token=again @4:18"},
                {"print 1, 2", "rules.printsSeveral token=, @4:8"},
                {"print 1\nanswer 2", "rules.answerAndPrint token=2 @5:8"},
                {"let w = value(1)\nmove (w)", "rules.onlyInAnswer token=w @5:7"},
                {"summary x = 1, y = 2, z = 3", "rules.longSummary token=z @4:23"},
                {"draws\nmove (0) gain 1", "rules.scoreWithDraw token=draws @4:1"},
                {"draw if 1\nmove (0)+(0)", "rules.sumWithDraw token=draw if 1 @4:1"},
                {"move (0)+(0) again", "rules.sumWithAgain token=move (0)+(0) again @4:1"},
                {"misere\nanswer grundy(1)", "rules.noGrundy token=grundy(1) @5:8"},
                {"move (0)+(0)\nanswer length(1)", "rules.noLength token=length(1) @5:8"}});
  EXPECT_EQ(errorOf("state b[]\nstart ([1, 2])\nmove (reversed(b))"),
            "rules.cycle cycle=([1, 2]) → ([2, 1]) → ([1, 2]) length=2 token=move (reversed(b)) "
            "inState=b = [2, 1] @3:1");
  EXPECT_EQ(errorOf("state s[], k\nstart (\"+-\", 3)\nlose if s[k]"),
            "rules.badIndex index=3 length=2 token=s[k] inState=s = \"+-\", k = 3 @3:9");
}

TEST(RulesExpressions, AreExactToTheEdgeOf64Bits) {
  expectValues({{"(1<<62) - 1 + (1<<62)", "9223372036854775807"},
                {"(1<<62) + (1<<62)", "rules.overflow"},
                {"-1 << 63", "-9223372036854775808"},
                {"1 << 63", "rules.overflow"},
                {"1 << 64", "rules.overflow"},
                {"(-1 << 63) - 1", "rules.overflow"},
                {"-(-1 << 63)", "rules.overflow"},
                {"abs(-1 << 63)", "rules.overflow"},
                {"gcd(-1 << 63, 0)", "rules.overflow"},
                {"(-1 << 63) / -1", "rules.overflow"},
                {"(-1 << 63) % -1", "0"},
                {"3037000499 * 3037000499", "9223372030926249001"},
                {"3037000500 * 3037000500", "rules.overflow"},
                {"sum([9e18, 9e18, -9e18, -9e18, -9e18], 2, 4)", "-9000000000000000000"},
                {"sum([9e18, 9e18, -9e18, -9e18, -9e18], 3, 4)", "rules.overflow"},
                {"sum([9e18, 9e18])", "rules.overflow"},
                {"len([x for x in 9223372036854775806..9223372036854775807])", "2"},
                {"1 >> -1", "rules.negativeShift"},
                {"isqrt(-1)", "rules.negativeRoot"},
                {"max([])", "rules.emptyList"},
                {"sum(a, 0, 2)", "rules.badIndex"}});
}

TEST(RulesErrors, AnUnknownNameSuggestsTheNearest) {
  expectErrors({{"move (haep-1)", "rules.misspeltName nearest=heap token=haep @4:7"},
                {"move (squrt(4))", "rules.misspeltName nearest=isqrt token=squrt @4:7"},
                {"mvoe (1)", "rules.misspeltName nearest=move token=mvoe @4:1"},
                {"move (0) as \"é {rov}\"", "rules.misspeltName nearest=row token=rov @4:17"},
                {"move (zigzag)", "rules.unknownName nearest= token=zigzag @4:7"},
                {"move (heap(2))", "rules.unknownFunction nearest= token=heap @4:7"},
                {"banana", "rules.unknownLine nearest= token=banana @4:1"},
                {"answer heap", "rules.notHere token=heap @4:8"},
                {"move (value)", "rules.onlyInAnswer token=value @4:7"}});
}

TEST(RulesErrors, ALineThatCannotBeReadSaysWhereAndWhy) {
  expectErrors(
      {{"move (heap-1, 2)", "rules.wrongWidth found=2 wanted=1 token=(heap-1, 2) @4:6"},
       {"move (heap-k for k in 1..3", "rules.unclosed token=( @4:6"},
       {"move (1))", "rules.unopened token=) @4:9"},
       {"move heap-1", "rules.unexpected wanted=rules.wanted.target sign= token=heap @4:6"},
       {"move (1) 2 if 1", "rules.unexpected wanted=rules.wanted.end sign= token=2 @4:10"},
       {"move (k) for k in 1", "rules.endsEarly wanted=rules.wanted.sign sign=.. token= @4:20"},
       {"lose if heap = 0", "rules.habit ours=== token== @4:14"},
       {"move (0) if heap gain 1", "rules.lateGain token=gain @4:18"},
       {"move (2heap)", "rules.badNumber token=2heap @4:7"},
       {"lose if heap ≤ 0", "rules.character token=≤ @4:14"},
       {"answer \"\x1b[2J\"", "rules.character token=␛ @4:9"},
       {"answer \"yes", "rules.openQuote token=\"yes @4:8"},
       {"move (abs(1, 2))", "rules.arguments usage=abs(x) token=abs(1, 2) @4:7"},
       {"move (row)", "rules.listInState name=heap token=row @4:7"},
       {"move (0) gain row",
        "rules.wrongType wanted=rules.type.number found=rules.type.list token=row @4:15"},
       {"let row = 1", "rules.nameTaken token=row @4:5"},
       {"input turn", "rules.reserved token=turn @4:7"},
       {"label \"Game {case+1}\"", "rules.badLabel token={case+1} @4:13"},
       {"cases counted in 5..2", "rules.noRoom token=5..2 @4:18"},
       {"start (1)", "rules.repeated token=start @4:1"}});
  EXPECT_EQ(errorOf(""), "rules.noState");
  EXPECT_EQ(errorOf("state h"), "rules.noStart");
  EXPECT_EQ(errorOf("state a, b, c, d, e"), "rules.tooManyVariables most=4 token=e @1:19");
  EXPECT_EQ(errorOf(std::string(kMaxRulesBytes + 1, ' ')), "rules.tooLong most=50000");
}

TEST(RulesErrors, NoTextIsDeepEnoughToExhaustTheStack) {
  const auto times = [](const std::string& text) {
    std::string result;
    for (int count = 0; count < 3000; ++count) result += text;
    return result;
  };
  for (const std::string& deep :
       {times("(") + "1" + times(")"), times("[") + times("]"), times("-") + "1", times("1+") + "1",
        times("1?1:") + "1", "min(" + times("1,") + "1)", "[1 " + times("for i in 1..1 ") + "]"}) {
    EXPECT_EQ(parse("let x = " + deep).error().value().code, "rules.tooIntricate");
  }
}

TEST(RulesErrors, LinesThatNoTheoryJoinsAreRefused) {
  expectErrors({{"end 1 if 1\nwin if 1", "rules.scoreWithOutcome token=win if 1 @5:1"},
                {"end 1 if 1\nlose if 1", "rules.scoreWithOutcome token=lose if 1 @5:1"},
                {"misere\nmove (0) gain 1", "rules.scoreWithOutcome token=misere @4:1"},
                {"move (0)+(0) gain 1", "rules.sumWithScore token=move (0)+(0) gain 1 @4:1"},
                {"move (0)+(0)\nend 1 if 1", "rules.sumWithScore token=end 1 if 1 @5:1"},
                {"move (0)+(0) if turn", "rules.sumWithTurn token=turn @4:17"},
                {"move (0)+(0)\nmisere", "rules.sumWithMisere token=misere @5:1"},
                {"move (0)+(0)\nwin if 1", "rules.sumWithWin token=win if 1 @5:1"}});
  EXPECT_EQ(errorOf("state h\nstart (x) for x in [1]\nmisere"),
            "rules.sumWithMisere token=misere @3:1");
}

TEST(RulesErrors, WhileSolvingNameTheState) {
  expectErrors(
      {{"move (heap-1) gain row[heap]",
        "rules.badIndex index=0 length=3 token=row[heap] inState=heap = 0 @4:20"},
       {"move (heap-1) if 6 / (heap-1)",
        "rules.divisionByZero token=6 / (heap-1) inState=heap = 1 @4:18"},
       {"move (heap*heap)", "rules.overflow token=heap*heap inState=heap = 1853020188851841 @4:7"},
       {"move (0) gain 9e18 if heap\nend -9e18 if !heap",
        "rules.overflow token=move (0) gain 9e18 if heap inState=heap = 3 @4:1"},
       {"move ((heap+1) % 3)",
        "rules.cycle cycle=(1) → (2) → (0) → (1) length=3 token=move ((heap+1) % 3) "
        "inState=heap = 0 @4:1"},
       {"move ((heap+1) % 99)",
        "rules.cycle cycle=(3) → (4) → (5) → (6) → … → (2) → (3) length=99 "
        "token=move ((heap+1) % 99) inState=heap = 2 @4:1"},
       {"move (0) if heap > 3 && 1/0", ""}});
}

TEST(RulesErrors, TheBudgetStopsRulesThatNeverEnd) {
  expectErrors(
      {{"move (heap+1)", "budget.tooDeep most=300 token=move (heap+1) inState=heap = 303 @4:1"},
       {"move (-k) if heap>0 for k in 1..9e18",
        "budget.tooManyStates most=2000 token=move (-k) if heap>0 for k in 1..9e18 "
        "inState=heap = -2000 @4:1"},
       {"move (0) for k in 1..9e18 if 0",
        "budget.tooManyMoves most=50000 token=for k in 1..9e18 inState=heap = 3 "
        "@4:10"},
       {"let x = [0 for k in 1..9e18]",
        "budget.tooManyMoves most=50000 token=for k in 1..9e18 @4:12"},
       {"move (0) for k in 1..50000 if 0", ""}});
  Search search(load("state h\nstart (0)\nmove (h+1)"));
  const std::vector<State> start{{}};
  EXPECT_EQ(search.solve(start, {.bytes = 100'000}).value().code, "budget.tooMuchMemory");
}

TEST(RulesNotices, WarnOfWhatIsSeldomMeant) {
  const auto noticesOf = [](const std::string& line) {
    return codesOf(load("state h\nstart (0)\n" + line, {{1}}).rules().notices);
  };
  EXPECT_EQ(noticesOf("input n in 1..10^9"), Strings{"rules.power"});
  EXPECT_EQ(noticesOf("lose if 1 <= h <= 5"), Strings{"rules.chain"});
  EXPECT_EQ(noticesOf("lose if (1 <= h) <= 5 || h ^ 2"), Strings{});
  for (const char* line : {"answer value ? 1 : 0", "answer value(1) == 0", "answer !value",
                           "print k for k in 1..2 if value(k)"}) {
    EXPECT_EQ(noticesOf(line), Strings{"rules.valueAsTruth"}) << line;
    EXPECT_EQ(noticesOf(line + std::string("\ndraws")), Strings{}) << line;
  }
  EXPECT_EQ(noticesOf("answer value > 0 ? \"a\\\\n\" : \"b\""), Strings{});
  EXPECT_EQ(noticesOf("answer \"a\\nb\""), Strings{"rules.lineBreak"});
}

TEST(RulesSearch, DepthNeedsNoRecursion) {
  Search search(load("state h\nstart (0)\nmove (h-1) gain 1 if h > 0"));
  const std::vector<State> start{{200'001}};
  ASSERT_EQ(told(search.solve(start, {})), "");
  EXPECT_EQ(search.value(start.front()), 1);
}

TEST(RulesSearch, StatesFarApartMoveToAHashTable) {
  const auto layoutFor = [](const std::string& factor) {
    const std::string text =
        "state x, y\nstart (1, -1)\nlose if x > 2e6\nmove (x*k, y*" + factor + ") for k in 20..29";
    EXPECT_EQ(errorOf(text, {}), "");
    Search search(load(text));
    search.solve(std::vector<State>{{1, -1}}, {});
    return search.states().layout();
  };
  EXPECT_EQ(layoutFor("7"), States::Layout::narrowKeys);
  EXPECT_EQ(layoutFor("1000"), States::Layout::wideKeys);
}

TEST(RulesSearch, LargeGrundyValuesAreExact) {
  const std::string nim = "state h\nstart (200) + (0)\nmove (h-k) for k in 1..h";
  Search search(load(nim));
  ASSERT_EQ(told(search.solve(std::vector<State>{{200}}, {})), "");
  for (Int heap = 0; heap <= 200; ++heap) ASSERT_EQ(search.value({heap}), heap);
  EXPECT_EQ(errorOf(nim + " if (h*k) % 11 != 3\nmove (h/3) + (h/2) if h > 0"), "");
}

TEST(RulesSearch, RunsOfMovesCrossPagesInBothDirections) {
  for (const States::Layout layout : kLayouts) {
    for (const char* text : {
             "state h\nstart (1100)\nmove (h-k) gain k % 7 for k in 1..min(h+70, 40)",
             "state h\nstart (1100)\nmove (k) gain k - h for k in max(-70, h-40)..h-1",
             "state h\nstart (300)\nmove (k) + (h-k) for k in 1..(h-1)/2",
             "state x, y\nstart (37, 3)\nmove (x-k, y) gain k*y % 5 for k in 1..x\n"
             "move (x, k) gain turn + k for k in -34..y-1\nmove (x-k, y-k) for k in 1..min(x, "
             "y+34)",
         }) {
      EXPECT_EQ(errorOf(text, {}, layout), "") << text;
    }
  }
}

TEST(RulesSearch, RunsAlongAListFailWhereThePlainLoopDoes) {
  const std::string rules =
      "let a = [i * i % 11 - 5 for i in 1..40]\nlet huge = [4e18 * (i % 2 * 2 - 1) for i in "
      "1..40]\n"
      "let rising = [i < 9 ? 0 : 4e18 for i in 1..40]\n"
      "state h\nstart (2)\nend 0 if h == 0\nmove (h-1) gain ";
  for (const auto& [gain, code] : std::vector<std::pair<std::string, std::string>>{
           {"a[k]", ""},
           {"a[41-k] * k", ""},
           {"a[k+1]", "rules.badIndex"},
           {"a[40-k]", "rules.badIndex"},
           {"sum(a, k, 40) * k", ""},
           {"sum(a, 41-k, k) * k", ""},
           {"sum(a, k, 20) * k", ""},
           {"sum(a, 2, k+1)", "rules.badIndex"},
           {"sum(huge, 1, k) / 1e18 * k", ""},
           {"sum(rising, 1, k) / 1e18", "rules.overflow"},
           {"(9223372036854775767 + k) % 9", ""},
           {"(9223372036854775768 + k) % 9", "rules.overflow"},
           {"(-9223372036854775769 - k) % 9", "rules.overflow"},
       }) {
    const std::string error = errorOf(rules + gain + " for k in 1..40", {});
    EXPECT_EQ(error.substr(0, error.find(' ')), code) << gain;
  }
}

TEST(RulesSearch, TheFastPathAgreesWithThePlainOneOnRandomRules) {
  std::map<std::string, int> endings;
  for (Int seed = 0; seed < 600; ++seed) {
    const std::string text = RandomRules(seed, false).text();
    const Evaluator loaded = load(text, {{7}, {3, -1, 4, 1, -5, 9, 2}, {2, 7, 1, 8, 2, 8}});
    const Comparison comparison = compareSearches(
        loaded, {.states = 250, .moves = 6000, .depth = 90}, kLayouts[seed % 4 % 3]);
    ASSERT_EQ(comparison.difference, "") << text;
    ++endings[comparison.error        ? comparison.error->code
              : comparison.states > 9 ? "solved"
                                      : "tiny"];
  }
  EXPECT_GT(endings["solved"], 150);
  for (const char* code :
       {"rules.badIndex", "rules.divisionByZero", "rules.overflow", "rules.cycle",
        "budget.tooManyMoves", "budget.tooManyStates", "budget.tooDeep"}) {
    EXPECT_GT(endings[code], 0) << code;
  }
}

TEST(RulesSearch, TheFastPathAgreesWithThePlainOneOnEveryFeature) {
  std::map<std::string, int> solved;
  const Strings features{"b[]",   "sorted b[]", "\"+-+\"", "draws",    "draw if", " again",
                         " let ", "(chain(",    "upTo(",   "subsets(", "arcs(",   ") + ("};
  for (Int seed = 0; seed < 900; ++seed) {
    const std::string text = RandomRules(seed, true).text();
    const Evaluator loaded = load(text, {{7}, {3, -1, 4, 1, -5, 9, 2}, {2, 7, 1, 8, 2, 8}});
    const Comparison comparison = compareSearches(
        loaded, {.states = 250, .moves = 6000, .depth = 90}, kLayouts[seed % 4 % 3]);
    ASSERT_EQ(comparison.difference, "") << text;
    for (const std::string& feature : features) {
      const bool hasIt = text.find(feature, text.find("state")) != std::string::npos;
      solved[feature] += hasIt && !comparison.error && comparison.states > 5 ? 1 : 0;
    }
  }
  for (const std::string& feature : features) EXPECT_GE(solved[feature], 5) << feature;
}

}  // namespace
}  // namespace gamedp::rules
