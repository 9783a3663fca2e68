#include "rules/finder/gathering.h"

#include <set>

#include "core/check/draws.h"
#include "core/check/pack.h"
#include "core/text/number.h"
#include "rules/finder/features.h"
#include "rules/formula.h"
#include "rules/pattern/subtraction.h"
#include "rules/rules_game.h"
#include "rules/solver/search.h"

namespace gamedp::finder {
namespace {

using rules::Definition;

/// What one round may take, for a case and for all.
struct Allowance {
  Int moves = 0;
  Int allMoves = 0;
  Int states = 0;
  Int allStates = 0;
};

constexpr Allowance kSmall{100'000, 1'000'000, 500, 5000};
constexpr Allowance kStartsOnly{500'000, 1'500'000, 0, 0};
constexpr Allowance kFresh{1'200'000, 2'500'000, 3000, 5000};
constexpr std::size_t kLongestCondition = 12;

/// Solves cases, and turns their states and their starts into rows.
class Gatherer {
 public:
  /// The features are those of the states, then those of the inputs that only the starts have. The
  /// two may share some in the middle.
  Gatherer(Reader reader, Range ofStates, Range ofStarts)
      : reader_(std::move(reader)),
        rules_(*reader_.rules()),
        ofStates_(ofStates),
        ofStarts_(ofStarts) {}

  void beginStartsOnly() { left_ = kStartsOnly; }
  void beginFresh() {
    isFresh_ = true;
    left_ = kFresh;
  }
  [[nodiscard]] bool isSpent() const { return left_.allMoves <= 0; }

  /// False if the case is too large. One with an error is only left out.
  bool add(const std::vector<std::vector<Int>>& inputs, std::optional<Int> known = std::nullopt) {
    if (isSpent()) return false;
    if (rules_.movesReadInput || !search_) begin();
    rules::Evaluator loaded(reader_.rules(), left_.moves, kept_);
    loaded.load(inputs);
    const std::vector<State> starts = loaded.start();
    if (loaded.failed()) return leaveOut(*loaded.takeError());
    if (!known) {
      const Result<Int> solved = solve(loaded, starts);
      if (!solved) return leaveOut(*solved.error());
      known = *solved;
      addStates(loaded);
    }
    const bool isOutcome = rules_.kind != Kind::scored && !rules_.mayDraw;
    addRow(starts_, loaded, ofStarts_, isOutcome ? (*known > 0 ? 1 : 0) : *known);
    return true;
  }

  Gathered finish(std::string condition) && {
    const auto settled = [&](Evidence& evidence, Range columns, bool isOutcome) {
      evidence.features = reader_.features(columns);
      evidence.isOutcome = isOutcome && !rules_.mayDraw;
      const bool isOfUse = !evidence.features.empty() && evidence.settle();
      return isOfUse ? std::optional(std::move(evidence)) : std::nullopt;
    };
    return {settled(states_, ofStates_, rules_.kind == Kind::wonOrLost),
            settled(starts_, ofStarts_, rules_.kind != Kind::scored), std::move(condition),
            std::move(fault_)};
  }

 private:
  bool leaveOut(const Message& why) {
    if (!fault_ && !isPastBudget(why)) fault_ = why;
    return !isPastBudget(why);
  }

  void begin() {
    search_.reset();
    kept_ = rules_.lists.empty() ? nullptr : std::make_shared<rules::Interner>();
    taken_ = 0;
  }

  Result<Int> solve(const rules::Evaluator& loaded, std::span<const State> starts) {
    // Setting a search up takes as long as this many moves.
    constexpr Int kMovesOfACase = 300;
    if (!search_) {
      search_.emplace(loaded, rules::States::Layout::wideKeys,
                      rules_.recurs ? rules::Order::backward : rules::Order::depthFirst);
    }
    const std::optional<Message> error =
        search_->solve(starts, {.moves = std::min(left_.moves, left_.allMoves)});
    left_.allMoves -= search_->movesSpent() + kMovesOfACase;
    if (!error) return rules::worthOf(rules_, rules::heldByTable(*search_, starts));
    search_.reset();
    return *error;
  }

  /// The states that are new, or a random few of them.
  void addStates(rules::Evaluator& loaded) {
    const Int count = search_->states().count();
    const Int first = std::exchange(taken_, count);
    const Int wanted =
        ofStates_.low > ofStates_.high ? 0 : std::min(left_.states, left_.allStates / 4);
    for (Int step = first; step < count && wanted > 0; ++step) {
      if (random_.within({1, count - first}) > wanted) continue;
      const rules::Slot slot = search_->solvedAt(step);
      const Int held = search_->valueIn(slot);
      loaded.enter(search_->states().state(slot));
      const bool isOutcome = rules_.kind == Kind::wonOrLost && !rules_.mayDraw;
      if (addRow(states_, loaded, ofStates_, isOutcome ? (held > 0 ? 1 : 0) : held))
        --left_.allStates;
    }
  }

  /// Whether the row is new.
  bool addRow(Evidence& evidence, rules::Evaluator& loaded, Range columns, Int value) {
    std::optional<std::vector<Int>> features = reader_.read(loaded, columns);
    if (!features || rules::magnitude(value) >= kTooLarge) return false;
    rules::Bits hash = value + (&evidence == &states_ ? 1 : 3);
    for (const Int feature : *features) hash = (std::rotl(hash, 23) ^ feature) * 0x9E3779B97F4A7C15;
    if (!seen_.insert(hash).second) return false;
    evidence.rows.push_back({*std::move(features), value, isFresh_});
    return true;
  }

  Reader reader_;
  const rules::Rules& rules_;
  Range ofStates_;
  Range ofStarts_;
  Evidence states_;
  Evidence starts_;
  std::optional<Message> fault_;
  std::set<rules::Bits> seen_;
  Allowance left_ = kSmall;
  bool isFresh_ = false;
  Random random_{1};
  std::shared_ptr<rules::Interner> kept_;
  std::optional<rules::Search> search_;
  /// How many of the search's states have had their chance.
  Int taken_ = 0;
};

/// From the least that a test pack has, up to the judge's limits or without end.
Recipe widestFor(const rules::Rules& rules, const Format& format) {
  Recipe recipe = format.tests.value();
  for (std::size_t index = 0; const Definition* const input : rules.inputs()) {
    if (!input->graph) recipe[index].values.high = format.limits[index].values.high;
    recipe[index].count.high = format.limits[index].count.high;
    ++index;
  }
  return recipe;
}

/// Draws cases of growing numbers, and at each size the lengths that have not proved too long.
void addDrawn(Gatherer& gatherer, const Draws& draws, Range sizes, Int repeats,
              const std::function<bool(Problem&)>& adapt) {
  Random random(sizes.low);
  const bool hasLists = draws.fullLength() > 1;
  std::vector<Int> lengths =
      hasLists ? std::vector<Int>{1, 2, 3, 4, 5, 6, 8, 11, 14} : std::vector<Int>{1};
  for (Int size = sizes.low; size <= sizes.high; size += size < 4 ? 1 : size / 2) {
    for (std::size_t at = 0; at < lengths.size(); ++at) {
      for (Int again = 0; again < repeats && at < lengths.size(); ++again) {
        std::optional<Problem> drawn = draws.ofLength(lengths[at], size, random);
        if (drawn && adapt(*drawn) && !gatherer.add(drawn->inputs)) lengths.resize(at);
      }
    }
  }
}

/// A case has many states but one start, and few lists lose. So few losses would fit almost
/// anything, so this draws many more starts, the cheapest first.
void addShortLists(Gatherer& gatherer, const Draws& draws,
                   const std::function<bool(Problem&)>& adapt) {
  constexpr Range kLengths{3, 6};
  Random random(0);
  gatherer.beginStartsOnly();
  for (Int mostSum = 12; mostSum <= 40; mostSum += 4) {
    for (Int count = 0; count < 400; ++count) {
      const Int length = random.within(kLengths);
      std::optional<Problem> drawn = draws.ofLength(length, mostSum / length + 1, random);
      if (drawn && adapt(*drawn) && !gatherer.add(drawn->inputs)) return;
    }
  }
}

Result<Gathered> gather(const pattern::Notated& notated, bool isGiven, bool keepsMoves,
                        std::string condition, const Progress& progress) {
  const rules::Rules& rules = *notated.rules;
  const std::vector<const Definition*> inputs = rules.inputs();
  std::vector<Feature> features = featuresOfState(rules);
  const Int ofState = std::ssize(features);
  Int ofMoves = ofState;
  std::vector<std::size_t> bearing;
  for (const bool bears : {true, false}) {
    for (std::size_t index = 0; index < inputs.size(); ++index) {
      if ((rules.movesReadInput && pattern::bearsOnMoves(rules, inputs[index]->slot)) != bears)
        continue;
      if (bears) bearing.push_back(index);
      if (bears && keepsMoves) continue;
      for (Feature& feature : featuresOfInput(*inputs[index]))
        features.push_back(std::move(feature));
    }
    if (bears) ofMoves = std::ssize(features);
  }
  const Range ofStarts{ofState, std::ssize(features) - 1};
  const Result<Game> game = rules::game(notated.rules);
  Result<Reader> reader = Reader::of(rules, std::move(features));
  if (!game || !reader) return game ? *reader.error() : *game.error();

  const Recipe limits = widestFor(rules, game->facts.format);
  const Draws draws(game->facts, limits);
  const std::vector<std::vector<Int>> given = notated.inputsOf(notated.problem);
  const auto adapt = [&](Problem& problem) {
    for (const std::size_t index : keepsMoves ? bearing : std::vector<std::size_t>{}) {
      problem.inputs[index] = given[index];
      for (const Length& length : game->facts.inputs[index].lengths) {
        for (const std::size_t read : length.reads) problem.inputs[read] = given[read];
      }
    }
    return fits(game->facts.inputs, boundsOf(game->facts.inputs), problem);
  };
  Gatherer gatherer(*std::move(reader), {0, ofMoves - 1}, ofStarts);
  std::vector<Problem> tiny = draws.tiny(600);
  const auto addTiny = [&](std::size_t first, std::size_t end) {
    for (std::size_t index = first; index < std::min(end, tiny.size()); ++index) {
      if (adapt(tiny[index]) && !gatherer.add(tiny[index].inputs)) return;
    }
  };
  std::ranges::stable_sort(tiny, isSmaller);
  addTiny(0, 150);
  const bool isSmall = !isGiven || gatherer.add(given);
  addDrawn(gatherer, draws, {2, 150}, 6, adapt);
  if (draws.fullLength() > 1) addShortLists(gatherer, draws, adapt);
  progress(0.4);
  gatherer.beginFresh();
  if (!isSmall) gatherer.add(given);
  addTiny(150, tiny.size());
  addDrawn(gatherer, draws, {5, 100'000}, 2, adapt);
  return std::move(gatherer).finish(std::move(condition));
}

/// Such as "k == 3" or "s == [1, 3, 4]". Empty if that cannot be said briefly.
std::string equalityFor(const Definition& input, std::span<const Int> numbers) {
  if (input.levels() > 1 || input.isInGroup() || numbers.size() > kLongestCondition) return "";
  std::vector<Int> items;
  for (const Int number : numbers) items.push_back(input.itemFor(number));
  return input.name + " == " + (input.levels() == 0 ? join(items) : asList(items));
}

/// False if the part is empty.
bool conjoin(std::string& condition, const std::string& part) {
  condition += (condition.empty() ? "" : " && ") + part;
  return !part.empty();
}

}  // namespace

Result<Gathered> gatherAll(const pattern::Notated& notated, bool isGiven,
                           const Progress& progress) {
  return gather(notated, isGiven, false, "", progress);
}

Result<Gathered> gatherLike(const pattern::Notated& notated, const Progress& progress) {
  const rules::Rules& rules = *notated.rules;
  const std::vector<std::vector<Int>> given = notated.inputsOf(notated.problem);
  std::string condition;
  bool anyVaries = false;
  for (std::size_t index = 0; const Definition* const input : rules.inputs()) {
    const bool bears = rules.movesReadInput && pattern::bearsOnMoves(rules, input->slot);
    if (bears && !conjoin(condition, equalityFor(*input, given[index]))) return Gathered{};
    anyVaries |= !bears;
    ++index;
  }
  if (condition.empty() || !anyVaries) return Gathered{};
  return gather(notated, true, true, std::move(condition), progress);
}

Result<Gathered> gatherSwept(const pattern::Sweep& sweep, const Progress& progress) {
  const pattern::Notated& notated = sweep.notated();
  const std::vector<std::vector<Int>> given = notated.inputsOf(notated.problem);
  std::vector<Feature> features;
  std::string condition;
  for (std::size_t index = 0; const Definition* const input : notated.rules->inputs()) {
    const std::vector<Int>& numbers = given[index++];
    const auto swept = [&](const std::string& name) {
      return std::ranges::count(sweep.swept(), name, &pattern::Swept::name) > 0;
    };
    if (swept(input->name)) {
      for (Feature& feature : featuresOfInput(*input)) features.push_back(std::move(feature));
    } else if (std::ranges::count(sweep.swept(), input->slot, &pattern::Swept::slot) > 0) {
      conjoin(condition, "len(" + input->name + ") == " + std::to_string(numbers.size()));
      for (Int place = 1; place <= std::ssize(numbers); ++place) {
        const std::string item = input->name + '[' + std::to_string(place) + ']';
        if (swept(item)) features.push_back(featureOfItem(*input, place));
        if (!swept(item)) conjoin(condition, item + " == " + std::to_string(numbers[place - 1]));
      }
    } else if (sweep.swept().front().lengthInput != index - 1 &&
               !conjoin(condition, equalityFor(*input, numbers))) {
      return Gathered{};
    }
  }
  const Range columns{0, std::ssize(features) - 1};
  Result<Reader> reader = Reader::of(*notated.rules, std::move(features));
  if (!reader) return *reader.error();
  Gatherer gatherer(*std::move(reader), {0, -1}, columns);
  for (Int step = 0; step < std::min(sweep.solved(), 2 * kSmall.allStates); ++step) {
    const Cell cell = sweep.cellAtStep(step);
    if (sweep.contains(cell))
      gatherer.add(notated.inputsOf(sweep.problemAt(cell)), sweep.value(cell));
  }
  progress(0.4);
  gatherer.beginFresh();
  Random random(1);
  for (Int count = 0; count < 600 && !gatherer.isSpent(); ++count)
    gatherer.add(notated.inputsOf(sweep.problemBeyond(1 + count / 150, random)));
  return std::move(gatherer).finish(std::move(condition));
}

}  // namespace gamedp::finder
