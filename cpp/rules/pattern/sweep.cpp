#include "rules/pattern/sweep.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/text/number.h"
#include "rules/rules_game.h"

namespace gamedp::pattern {
namespace {

void arrangeBySum(Shape& shape, const std::string& name, std::span<const std::vector<Int>> lists) {
  shape.axes = kByLevel;
  shape.rows = {{"sweep.sums", {{"name", name}}}};
  shape.columns = {{"sweep.ofSum"}};
  for (Int step = 0; step < shape.steps; ++step) {
    const Int sum = std::accumulate(lists[step].begin(), lists[step].end(), Int{0});
    if (step == 0 || sum != shape.rows.labels.back()) {
      shape.rows.labels.push_back(sum);
      shape.rowStarts.push_back(step);
    }
    shape.columns.count = std::max(shape.columns.count, step - shape.rowStarts.back() + 1);
    shape.listed.push_back(step);
    shape.spelled.push_back(asList(lists[step]));
  }
  shape.rows.count = std::ssize(shape.rowStarts);
  shape.rowStarts.push_back(shape.steps);
}

Shape shapeFor(const std::vector<Swept>& swept, const rules::Rules& rules,
               std::span<const std::vector<Int>> inOrder) {
  const auto axisOf = [](const Swept& number) {
    return Axis{ownText(number.name), number.range.low, number.range.high - number.range.low + 1};
  };
  const bool isScored = rules.kind == Kind::scored;
  Shape shape{.rows = axisOf(swept[0]),
              .columns = {.count = 1},
              .layers = {isScored ? Layer::margin : Layer::outcome},
              .steps = std::ssize(inOrder),
              .variables = {swept[0].name},
              .mayDraw = rules.mayDraw};
  if (swept[0].lengths) arrangeBySum(shape, swept[0].name, inOrder);
  if (swept.size() == 1) return shape;
  shape.columns = axisOf(swept[1]);
  shape.summary = isScored ? Summary::mean : Summary::minimum;
  shape.variables.push_back(swept[1].name);
  shape.axes = Axes{};
  return shape;
}

}  // namespace

Result<std::shared_ptr<Sweep>> Sweep::make(std::shared_ptr<const Game> game, Notated notated,
                                           const std::string& ranges) {
  Result<std::vector<Swept>> swept = readRanges(*game, notated, ranges);
  if (!swept) return *swept.error();
  Result<std::vector<std::vector<Int>>> inOrder = everyChoice(*swept);
  if (!inOrder) return *inOrder.error();
  if (notated.hadFormula) {
    Result<Game> byMoves = rules::game(notated.rules->text);
    if (!byMoves) return *byMoves.error();
    game = std::make_shared<Game>(*std::move(byMoves));
  }
  return std::make_shared<Sweep>(std::move(game), std::move(notated), *std::move(swept),
                                 *std::move(inOrder));
}

Sweep::Sweep(std::shared_ptr<const Game> game, Notated notated, std::vector<Swept> swept,
             std::vector<std::vector<Int>> inOrder)
    : Table(shapeFor(swept, *notated.rules, inOrder)),
      game_(std::move(game)),
      answerer_(game_->answererForFile()),
      notated_(std::move(notated)),
      swept_(std::move(swept)),
      inOrder_(std::move(inOrder)) {
  if (swept_[0].lengths) return;
  steps_.resize(inOrder_.size());
  for (Int step = 0; step < shape().steps; ++step)
    steps_[Table::stepOf(Sweep::cellAtStep(step))] = step;
}

Int Sweep::solveNext(const Progress& progress) {
  const Problem problem = problemWith(inOrder_[solved()]);
  const std::optional<Message> refusal = game_->refuse ? game_->refuse(problem) : std::nullopt;
  const Result<Answer> answer = refusal ? Result<Answer>(*refusal) : answerer_(problem, progress);
  if (!answer) {
    Message why = *answer.error();
    why.arguments.emplace_back("onInput", nameOf(cellAtStep(solved())));
    isStuck_ = isPastBudget(why);
    if (isStuck_ || !whyBlank_) whyBlank_ = std::move(why);
  }
  return values_.emplace_back(answer ? answer->value : kNoCell);
}

Problem Sweep::problemWith(std::span<const Int> numbers) const {
  Problem problem = notated_.problem;
  const Swept& first = swept_.front();
  if (first.lengths) problem.inputs[first.input].assign(numbers.begin(), numbers.end());
  if (first.lengthInput) problem.inputs[*first.lengthInput] = {std::ssize(numbers)};
  for (std::size_t index = 0; index < swept_.size() && !first.lengths; ++index) {
    problem.inputs[swept_[index].input][swept_[index].item] = numbers[index];
  }
  return problem;
}

Problem Sweep::problemAt(Cell cell) const {
  return problemWith(inOrder_[stepOf(cell)]);
}

Problem Sweep::problemBeyond(Int times, Random& random) const {
  const auto widened = [&](Range range, Int most) {
    const Int size = std::min(range.high - range.low + 1, kMostSamples);
    return Range{range.low, std::min(range.high + times * size, most)};
  };
  std::vector<Int> numbers;
  for (const Swept& one : swept_) {
    const Range items = widened(one.range, game_->facts.inputs[one.input].bounds.values.high);
    const Int count =
        one.lengths ? random.within({one.lengths->low, one.lengths->high + 3 * times}) : 1;
    // A list that is both longer and larger would take far too long.
    const Range least{items.low, std::min(items.low + random.within({0, 2}), items.high)};
    for (const Int number :
         random.numbers(count, one.lengths && count > one.lengths->high ? least : items))
      numbers.push_back(number);
  }
  return problemWith(numbers);
}

std::string Sweep::nameOf(Cell cell) const {
  const std::vector<Int>& numbers = inOrder_[stepOf(cell)];
  if (swept_[0].lengths) return swept_[0].name + " = " + asList(numbers);
  std::string name;
  for (std::size_t index = 0; index < swept_.size(); ++index) {
    name += (index > 0 ? ", " : "") + swept_[index].name + " = " + std::to_string(numbers[index]);
  }
  return name;
}

Cell Sweep::cellAtStep(Int step) const {
  const std::vector<Int>& starts = shape().rowStarts;
  if (starts.empty()) return {inOrder_[step][0], swept_.size() > 1 ? inOrder_[step][1] : 0};
  const Int row = std::ranges::upper_bound(starts, step) - starts.begin() - 1;
  return {row, step - starts[row]};
}

Int Sweep::stepOf(Cell cell) const {
  const std::vector<Int>& starts = shape().rowStarts;
  if (starts.empty()) return steps_[Table::stepOf(cell)];
  const Int step = starts[cell.row] + cell.column;
  return step < starts[cell.row + 1] ? step : -1;
}

void Sweep::read(Block block, Layer /*layer*/, std::span<Int> values) const {
  readEach(block, values, [this](Cell cell) {
    const Int step = stepOf(cell);
    return step >= 0 && step < solved() ? values_[step] : kNoCell;
  });
}

}  // namespace gamedp::pattern
