// A pack must tell its problem from each small change to it. These tests name no problem.

#include <algorithm>
#include <iostream>
#include <map>
#include <regex>

#include "core/check/answer_key.h"
#include "core/check/draws.h"
#include "core/check/pack.h"
#include "core/text/unicode.h"
#include "problem_files.h"
#include "rules/rules_game.h"
#include "support.h"

namespace gamedp {
namespace {

/// What a wrong program prints for a case: "crash" if it fails, and nothing if it is too slow.
using WrongProgram = std::function<std::optional<std::string>(const Problem&)>;

struct Mutant {
  std::string name;
  /// Starts a run, which may share work between its cases.
  std::function<WrongProgram()> start;
};

/// The lines that say how the game is played. A mutant has no formula: its moves alone decide.
Strings linesOfPlay(const std::string& text) {
  static const std::regex kDropped(R"(^(#|formula|table|example|$))");
  static const std::regex kRemark(R"( as ".*|  #.*)");
  Strings lines;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string line(takeLine(rest));
    if (!std::regex_search(line, kDropped)) lines.push_back(std::regex_replace(line, kRemark, ""));
  }
  return lines;
}

/// A line with a bound or a number off by one, a sign or an end swapped, or dropped altogether.
Strings changesTo(const std::string& line) {
  static const std::vector<std::pair<std::regex, Strings>> kSlips{
      {std::regex(R"(\b\d+\b)"), {"($&+1)", "($&-1)"}},
      {std::regex(R"(\.\.)"), {"..1+", "..-1+"}},
      {std::regex(" <= "), {" < "}},
      {std::regex(" < "), {" <= "}},
      {std::regex(" >= "), {" > "}},
      {std::regex(" > "), {" >= "}},
      {std::regex(" == "), {" != "}},
      {std::regex(R"(\+)"), {"-"}},
      {std::regex("-"), {"+"}},
      {std::regex("min"), {"max"}},
      {std::regex("max"), {"min"}},
      {std::regex("gain "), {"gain -"}},
      {std::regex(R"(\b[a-z]\w*(?=[,)]))"), {"$&+1", "$&-1"}}};
  Strings changed{""};
  for (const auto& [pattern, replacements] : kSlips) {
    for (std::sregex_iterator at(line.begin(), line.end(), pattern), end; at != end; ++at) {
      for (const std::string& replacement : replacements) {
        changed.push_back(line.substr(0, at->position()) + at->format(replacement) +
                          at->suffix().str());
      }
    }
  }
  return changed;
}

/// Lets every state that has a move be worth `floor`, as a best move that starts from there does.
Strings withFloor(Strings lines, Int floor) {
  const auto state = std::find_if(lines.begin(), lines.end(), [](const std::string& line) {
    return line.starts_with("state ");
  });
  const std::string first = state->substr(6, state->find(',') - 6);
  std::string sink = "move (-1";
  for (const char letter : *state) sink += letter == ',' ? ", 0" : "";
  sink += ") gain " + std::to_string(floor);
  lines.insert(state + 1, "end 0 if " + first + " == -1");
  for (const std::string& line : Strings(lines)) {
    const std::size_t clauses = std::min({line.find(" for "), line.find(" if "), line.size()});
    if (line.starts_with("move ")) lines.push_back(sink + line.substr(clauses));
  }
  return lines;
}

class Mutation : public testing::TestWithParam<std::string> {
 protected:
  [[nodiscard]] AnswerKey keyOf(const std::vector<Problem>& cases) const {
    const std::size_t perFile = judge_.format.framing == Framing::single ? 1 : cases.size();
    std::string joined;
    for (std::size_t first = 0; first < cases.size(); first += perFile) {
      joined += writeInput(judge_, std::span(cases).subspan(first, perFile));
    }
    AnswerKey key = makeKey(judge_, joined);
    EXPECT_EQ(told(key.error), "");
    return key;
  }

  static Result<Game> gameOf(const Strings& lines, Int moves) {
    std::string text;
    for (const std::string& line : lines) text += line + '\n';
    return rules::game(text, {.moves = moves, .depth = 120'000});
  }

  /// An engine holds a case in a shape of its own, so the case goes through its file.
  [[nodiscard]] Problem readBy(const Game& game, const Problem& problem) const {
    return findCase({game, game.facts.format}, writeInput(judge_, {&problem, 1}), 1).value();
  }

  void addRules(std::string name, const Strings& lines) {
    const Result<Game> made = gameOf(lines, kMoves);
    if (!made) return;
    const auto start = [this, game = std::make_shared<Game>(*made)]() -> WrongProgram {
      return [this, game, answerer = game->answererForFile()](
                 const Problem& problem) -> std::optional<std::string> {
        const Problem read = readBy(*game, problem);
        const Result<Answer> answer = answerer(read, ignoreProgress);
        if (answer) return *spell(game->facts.format, read, *answer);
        // A search that is a thousand times as long as the right one has no end. Any other failure
        // counts unless the right moves have it too, as a bit mask of a hundred items does.
        const Game& right = isPastBudget(*answer.error()) ? hasty_ : patient_;
        return right.answer(read, ignoreProgress) ? std::optional<std::string>("crash")
                                                  : std::nullopt;
      };
    };
    mutants_.push_back({std::move(name), start});
  }

  void addChangedRules() {
    static const std::regex kOfPlay("^(start|move|win|lose|end|misere)");
    constexpr std::size_t kMostOfALine = 40;
    const Strings lines = linesOfPlay(problemFiles().at(GetParam()).rules);
    for (std::size_t index = 0; index < lines.size(); ++index) {
      if (!std::regex_search(lines[index], kOfPlay)) continue;
      const Strings changes = changesTo(lines[index]);
      for (std::size_t one = 0; one < changes.size(); one += 1 + changes.size() / kMostOfALine) {
        Strings changed = lines;
        changed[index] = changes[one];
        addRules(changes[one].empty() ? "without " + lines[index] : changes[one], changed);
      }
    }
    if (!judge_.game.facts.scored()) return;
    for (const Int floor : {0, -1000, -10'000, -100'000, -1'000'000}) {
      addRules("an infinity of " + std::to_string(floor), withFloor(lines, floor));
    }
  }

  /// A program that is right on what it makes of a case. It prints `otherwise` if that is nothing.
  void addMisreading(std::string name, std::function<bool(Problem&)> misread,
                     std::string otherwise = "") {
    mutants_.push_back({std::move(name), [=, this]() -> WrongProgram {
                          return [=, this, answerer = judge_.game.answererForFile()](
                                     Problem problem) -> std::optional<std::string> {
                            const Problem given = problem;
                            if (!misread(problem)) return otherwise;
                            if (problem == given) return kUnchanged;
                            const Result<Answer> answer = answerer(problem, ignoreProgress);
                            return answer ? *spell(judge_.format, problem, *answer) : "crash";
                          };
                        }});
  }

  /// An array that is too short for the list: what does not fit is never read.
  void addShortLists() {
    const Inputs inputs = judge_.game.facts.inputs;
    const Int full = draws_.fullLength();
    for (const Int most : {full / 10, full / 2, full - 1}) {
      if (most < 2) continue;
      addMisreading("lists of at most " + std::to_string(most), [=](Problem& problem) {
        for (std::size_t index = 0; index < inputs.size(); ++index) {
          std::vector<Int>& numbers = problem.inputs[index];
          if (isLength(inputs, index)) numbers = {std::min(numbers.front(), most)};
          numbers.resize(inputs[index].open ? std::min<Int>(std::ssize(numbers), most)
                                            : countIn(problem, inputs[index]).value());
        }
        return true;
      });
    }
  }

  /// A table that stops short of the largest number: past it, the program guesses the usual answer.
  void addShortTables() {
    const Inputs inputs = judge_.game.facts.inputs;
    std::map<std::string, int> counts;
    for (const std::string& answer : large().answers) ++counts[answer];
    const std::string usual =
        std::max_element(counts.begin(), counts.end(), [](auto& one, auto& another) {
          return one.second < another.second;
        })->first;
    for (std::size_t index = 0; index < inputs.size(); ++index) {
      const auto [low, high] = draws_.limits()[index].values;
      for (const Int last : {Int{100}, Int{1000}, high / 2}) {
        if (isLength(inputs, index) || last <= low || last > high / 2) continue;
        addMisreading(
            "a table of " + inputs[index].name + " up to " + std::to_string(last),
            [=](const Problem& problem) {
              const std::vector<Int>& numbers = problem.inputs[index];
              return std::all_of(numbers.begin(), numbers.end(),
                                 [&](Int one) { return one <= last; });
            },
            usual);
      }
    }
  }

  /// The first case of a file that a mutant gets wrong.
  static std::optional<Problem> failure(const Mutant& mutant, const AnswerKey& key) {
    const WrongProgram program = mutant.start();
    // The cases grow, so after many that are too large no more are tried.
    for (std::size_t index = 0, slow = 0; index < key.cases.size() && slow < 20; ++index) {
      const std::optional<std::string> printed = program(key.cases[index]);
      slow += printed ? 0 : 1;
      if (printed && printed != kUnchanged && printed != key.answers[index])
        return key.cases[index];
    }
    return std::nullopt;
  }

  /// Far more small cases than a pack has, and other ones.
  const AnswerKey& small() {
    if (!small_) {
      std::vector<Problem> cases = draws_.tiny(3000);
      Random random(2);
      for (int round = 0; round < 400; ++round) {
        if (auto drawn = draws_.small(8, Int{4} << round % 5, random)) cases.push_back(*drawn);
      }
      small_ = keyOf(cases);
    }
    return *small_;
  }

  const AnswerKey& large() {
    if (!large_) {
      std::vector<Problem> cases;
      Random random(3);
      for (int round = 0; round < 30; ++round) {
        const auto drawn = round < 4
                               ? draws_.ofLength(draws_.fullLength() - round % 2, kAnySize, random)
                               : draws_.small(200, round % 2 == 0 ? kAnySize : 1000, random);
        if (drawn) cases.push_back(*drawn);
      }
      std::sort(cases.begin(), cases.end(), isSmaller);
      large_ = keyOf(cases);
    }
    return *large_;
  }

  static constexpr const char* kUnchanged = "the right answer";
  static constexpr Int kMoves = 2'000'000;

  Judge judge_ = judgeNamed(GetParam());
  Draws draws_{judge_.game.facts, judge_.format.tests.value()};
  Game patient_ = *gameOf(linesOfPlay(problemFiles().at(GetParam()).rules), kMoves);
  Game hasty_ = *gameOf(linesOfPlay(problemFiles().at(GetParam()).rules), kMoves / 1000);
  AnswerKey pack_ = keyOf(packCases(judge_, 1, false));
  std::optional<AnswerKey> small_;
  std::optional<AnswerKey> large_;
  std::vector<Mutant> mutants_;
};
INSTANTIATE_TEST_SUITE_P(Conformance, Mutation, testing::ValuesIn(formatIds()), nameAfterId);

TEST_P(Mutation, ThePackTellsEveryMutantFromTheProblem) {
  addChangedRules();
  addShortLists();
  addShortTables();
  Strings excused;
  for (const Mutant& mutant : mutants_) {
    if (failure(mutant, pack_)) continue;
    std::optional<Problem> missed = failure(mutant, small());
    if (!missed) missed = failure(mutant, large());
    EXPECT_EQ(missed, std::nullopt) << "The pack lets this pass: " << mutant.name;
    if (!missed) excused.push_back(mutant.name);
  }
  std::cout << GetParam() << ": " << mutants_.size() << " mutants, " << excused.size()
            << " excused\n";
  for (const std::string& name : excused) std::cout << "  " << name << '\n';
  EXPECT_GE(mutants_.size() - excused.size(), 10U);
}

}  // namespace
}  // namespace gamedp
