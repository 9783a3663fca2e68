#include "rules/solver/list_operations.h"

#include <cstring>
#include <numeric>
#include <utility>

#include "core/text/number.h"

namespace gamedp::rules {
namespace {

/// Sorting takes several times as long for an item as a move does.
constexpr Int kMovesToSortAnItem = 4;
constexpr Int kLongestSortedByInsertion = 32;

/// A state's list is short, and a call to copy it would take longer than the copy. So this goes
/// four items at a time, and may read and write up to three more, for which `Lists` leaves room.
void copyItems(const Int* from, Int count, Int* to) {
  for (const Int* const end = from + count; from < end; from += 4, to += 4) {
    std::array<Int, 4> four;  // NOLINT(cppcoreguidelines-pro-type-member-init)
    std::memcpy(four.data(), from, sizeof(four));
    std::memcpy(to, four.data(), sizeof(four));
  }
}

/// One operation, most of which work on their first operand.
class Operation {
 public:
  Operation(Workspace& work, const Expression& expression, Operands operands)
      : work_(work), lists_(work.lists()), expression_(expression), operands_(operands) {}

  Int index() { return has(operands_[1]) ? items()[operands_[1] - 1] : 0; }

  [[gnu::noinline]] Int sum(Int first, Int last) {
    Int result = 0;
    if (list().sum(first, last, result)) return result;
    if (!has(first) || !has(last)) return 0;
    if (!list().hasSums()) {
      if (!read(last - first + 1)) return 0;
      // Only the whole sum must fit, so each time that it wraps is counted.
      Int wraps = 0;
      for (const Int item : items().subspan(first - 1, last - first + 1)) {
        if (__builtin_add_overflow(result, item, &result)) wraps += item > 0 ? 1 : -1;
      }
      if (wraps == 0) return result;
    }
    return fail("rules.overflow");
  }

  [[gnu::noinline]] Int reduce() {
    const std::span<const Int> all = items();
    if (!work_.spend(std::ssize(all), expression_.source)) return 0;
    switch (expression_.op) {
      case Op::xorOf:
        return std::accumulate(all.begin(), all.end(), Int{0}, std::bit_xor());
      case Op::anyOf:
        return std::ranges::count(all, 0) < std::ssize(all) ? 1 : 0;
      case Op::allOf:
        return std::ranges::count(all, 0) == 0 ? 1 : 0;
      case Op::gcdOf: {
        Bits divisor = 0;
        for (const Int item : all) divisor = std::gcd(divisor, magnitude(item));
        return static_cast<Int>(divisor) < 0 ? fail("rules.overflow") : static_cast<Int>(divisor);
      }
      case Op::mex: {
        std::vector<bool> seen(all.size() + 1);
        for (const Int item : all) seen[std::min<Bits>(item, all.size())] = true;
        return std::find(seen.begin(), seen.end() - 1, false) - seen.begin();
      }
      default:
        if (all.empty()) return fail("rules.emptyList");
        return expression_.op == Op::minOf ? std::ranges::min(all) : std::ranges::max(all);
    }
  }

  [[gnu::noinline]] Int count() {
    if (!read(length())) return 0;
    if (levels() == 1) return std::ranges::count(items(), operands_[1]);
    return std::ranges::count_if(
        items(), [&](Int item) { return compare(item, operands_[1], levels() - 1) == 0; });
  }

  Int order() { return std::clamp<Int>(compare(operands_[0], operands_[1], levels()), -1, 1); }

  Int keep() {
    Int name = operands_[0];
    if (!read(2 * length() + kItemsPerMove)) return 0;
    if (expression_.value != 0) {
      name = copy(0, length());
      sort(name);
    }
    Interner& kept = *work_.kept();
    if (kept.bytes() > Interner::kMostBytes) fail("budget.tooManyLists");
    if (levels() == 1) return work_.failed() ? 0 : kept.intern(lists_[name].items());
    std::vector<Int> numbers;
    work_.flatten(name, levels(), numbers, expression_.source);
    return work_.failed() ? 0 : kept.intern(numbers);
  }

  /// Its sums may be read again and again, as those of an input are.
  [[gnu::noinline]] Int sorted() {
    if (!work_.spend(kMovesToSortAnItem * length(), expression_.source)) return 0;
    std::vector<Int> all(items().begin(), items().end());
    sortItems(all);
    return work_.addList(all, expression_.source);
  }

  Int slice() {
    const Int first = operands_[1];
    const Int last = operands_[2];
    if (last < first) return 0;
    return has(first) && has(last) ? copy(first - 1, last - first + 1) : 0;
  }

  Int with() {
    const Int name = copy(0, length());
    for (std::size_t at = 1; at < expression_.operands.size(); at += 2) {
      if (!has(operands_[at]) || work_.failed()) return 0;
      lists_.itemsOf(name)[operands_[at] - 1] = operands_[at + 1];
    }
    return name;
  }

  Int without() {
    const std::size_t count = expression_.operands.size();
    for (std::size_t at = 1; at < count; ++at) {
      if (!has(operands_[at])) return 0;
    }
    const Int name = blank(length());
    if (work_.failed()) return 0;
    Int kept = 0;
    for (Int done = 0; done < length();) {
      Int gap = length() + 1;
#pragma GCC unroll 1
      for (std::size_t at = 1; at < count; ++at)
        gap = operands_[at] > done ? std::min(gap, operands_[at]) : gap;
      copyItems(items().data() + done, gap - 1 - done, lists_.itemsOf(name) + kept);
      kept += gap - 1 - done;
      done = gap;
    }
    lists_.shorten(name, kept);
    return name;
  }

  Int append() {
    const Int more = lists_[operands_[1]].length();
    const Int name = blank(length() + more);
    if (work_.failed()) return 0;
    copyItems(items().data(), length(), lists_.itemsOf(name));
    copyItems(lists_[operands_[1]].items().data(), more, lists_.itemsOf(name) + length());
    return name;
  }

  Int listOfOperands() {
    const Int name = blank(std::ssize(expression_.operands));
#pragma GCC unroll 1
    for (Int at = 0; at < lists_[name].length(); ++at) lists_.itemsOf(name)[at] = operands_[at];
    return name;
  }

  Int reversed() {
    const Int name = copy(0, length());
    std::reverse(lists_.itemsOf(name), lists_.itemsOf(name) + lists_[name].length());
    return name;
  }

  [[gnu::noinline]] Int distinct() {
    const Int name = blank(length());
    if (!work_.spend(kMovesToSortAnItem * length(), expression_.source) || work_.failed()) return 0;
    const std::span<const Int> all = items();
    const auto order = [&](Int one, Int other) {
      return compare(all[one], all[other], levels() - 1);
    };
    Int* const places = lists_.itemsOf(name);
    std::iota(places, places + all.size(), 0);
    std::stable_sort(places, places + all.size(),
                     [&](Int one, Int other) { return order(one, other) < 0; });
    Int* const end = std::unique(places, places + all.size(),
                                 [&](Int one, Int other) { return order(one, other) == 0; });
    std::sort(places, end);
    std::transform(places, end, places, [&](Int place) { return all[place]; });
    lists_.shorten(name, end - places);
    return name;
  }

  /// In the order of their bit masks, whose lowest bit is the first item.
  [[gnu::noinline]] Int subsets() {
    const Int count = Int{1} << std::min<Int>(length(), 40);
    const Int name = blank(count);
    for (Int mask = 0; mask < count && !work_.failed(); ++mask) {
      const Int subset = blank(std::popcount(static_cast<Bits>(mask)));
      if (!work_.spend(1, expression_.source) || work_.failed()) break;
      Int* next = lists_.itemsOf(subset);
      for (Int place = 0; place < length(); ++place) {
        if ((mask >> place & 1) != 0) *next++ = items()[place];
      }
      lists_.itemsOf(name)[mask] = subset;
    }
    return work_.failed() ? 0 : name;
  }

  [[gnu::noinline]] Int neighbours() {
    const Range vertices{1, std::max<Int>(operands_[0], 0)};
    const Int edges = lists_[operands_[1]].length();
    const Int name = blank(std::min(vertices.high, kMaxListItems + 1));
    if (work_.failed() || !work_.spend(vertices.high + edges, expression_.source)) return 0;
    const auto forEachArc = [&](auto visit) {
      for (const Int edge : lists_[operands_[1]].items()) {
        const std::span<const Int> ends = lists_[edge].items();
        if (ends.size() < 2 || !vertices.contains(ends[0]) || !vertices.contains(ends[1])) {
          return work_.fail(expression_.source, "rules.badEdge",
                            {{"edge", preview(ends)}, {"most", vertices.high}});
        }
        visit(ends[0] - 1, ends[1]);
        if (expression_.op == Op::edges && ends[0] != ends[1]) visit(ends[1] - 1, ends[0]);
      }
    };
    std::vector<Int> degrees(vertices.high);
    forEachArc([&](Int from, Int) { ++degrees[from]; });
    for (Int vertex = 0; vertex < vertices.high && !work_.failed(); ++vertex) {
      const Int row = blank(std::exchange(degrees[vertex], 0));
      lists_.itemsOf(name)[vertex] = row;
    }
    if (work_.failed()) return 0;
    forEachArc([&](Int from, Int to) {
      lists_.itemsOf(lists_.itemsOf(name)[from])[degrees[from]++] = to;
    });
    return name;
  }

  [[nodiscard]] Int length() const { return list().length(); }

 private:
  [[nodiscard]] List list() const { return lists_[operands_[0]]; }
  [[nodiscard]] std::span<const Int> items() const { return list().items(); }
  [[nodiscard]] int levels() const { return expression_.operands.front().type.levels(); }

  Int fail(const char* code) {
    work_.fail(expression_.source, code);
    return 0;
  }

  bool has(Int index) {
    if (!list().has(index)) failAt(index);
    return list().has(index);
  }

  [[gnu::noinline]] void failAt(Int index) {
    work_.fail(expression_.source, "rules.badIndex", {{"index", index}, {"length", length()}});
  }

  bool read(Int count) { return work_.spend(count / kItemsPerMove, expression_.source); }

  [[gnu::always_inline]] Int blank(Int count) {
    return work_.makeRoom(count, expression_.source) && read(count) ? lists_.addBlank(count) : 0;
  }

  Int copy(Int first, Int count) {
    const Int name = blank(count);
    if (!work_.failed()) copyItems(items().data() + first, count, lists_.itemsOf(name));
    return name;
  }

  /// In dictionary order: negative, 0 or positive.
  Int compare(Int one, Int other, int depth) {
    if (depth == 0 || one == other) return one < other ? -1 : one > other ? 1 : 0;
    const std::span<const Int> first = lists_[one].items();
    const std::span<const Int> second = lists_[other].items();
    const std::size_t shared = std::min(first.size(), second.size());
    if (!read(static_cast<Int>(shared) + kItemsPerMove)) return 0;
    for (std::size_t at = 0; at < shared; ++at) {
      if (first[at] == second[at]) continue;
      if (const Int order = compare(first[at], second[at], depth - 1); order != 0) return order;
    }
    return std::ssize(first) - std::ssize(second);
  }

  [[gnu::noinline]] void sortItems(std::span<Int> all) {
    if (levels() == 1) return std::sort(all.begin(), all.end());
    // Past the budget all items seem alike, which only a stable sort is sure to bear.
    std::stable_sort(all.begin(), all.end(),
                     [&](Int one, Int other) { return compare(one, other, levels() - 1) < 0; });
  }

  /// A move leaves a sorted list nearly in order.
  void sort(Int name) {
    const std::span all(lists_.itemsOf(name), lists_[name].length());
    if (levels() > 1 || std::ssize(all) > kLongestSortedByInsertion) {
      if (work_.spend(kMovesToSortAnItem * std::ssize(all), expression_.source)) sortItems(all);
      return;
    }
    for (std::size_t next = 1; next < all.size(); ++next) {
      const Int item = all[next];
      std::size_t place = next;
      for (; place > 0 && all[place - 1] > item; --place) all[place] = all[place - 1];
      all[place] = item;
    }
  }

  Workspace& work_;
  Lists& lists_;
  const Expression& expression_;
  Operands operands_;
};

}  // namespace

Int operate(Workspace& work, const Expression& expression, Operands operands) {
  if (work.failed()) return 0;
  Operation operation(work, expression, operands);
  switch (expression.op) {
      // clang-format off
    case Op::index: return operation.index();
    case Op::length: return operation.length();
    case Op::sumBetween: return operation.sum(operands[1], operands[2]);
    case Op::sum: return operation.sum(1, operation.length());
    case Op::count: return operation.count();
    case Op::order: return operation.order();
    case Op::keep: return operation.keep();
    case Op::sorted: return operation.sorted();
    case Op::slice: return operation.slice();
    case Op::with: return operation.with();
    case Op::without: return operation.without();
    case Op::append: return operation.append();
    case Op::reversed: return operation.reversed();
    case Op::distinct: return operation.distinct();
    case Op::subsets: return operation.subsets();
    case Op::list: return operation.listOfOperands();
    case Op::arcs:
    case Op::edges: return operation.neighbours();
    default: return operation.reduce();
      // clang-format on
  }
}

Int unpack(Workspace& work, const ListVariable& variable, Int id) {
  const Interner& kept = *work.kept();
  const std::string_view source = work.rules().start.source;
  const Int room = kept.roomFor(id);
  if (variable.type.depth > 1) {
    std::vector<Int> numbers(room);
    kept.read(id, numbers.data());
    const Int* next = numbers.data();
    return work.unflatten(next, variable.type.depth, source);
  }
  if (work.failed()) return 0;
  Lists& lists = work.lists();
  const Int name = lists.addBlank(room);
  lists.shorten(name, kept.read(id, lists.itemsOf(name)));
  return work.makeRoom(0, source) ? name : 0;
}

}  // namespace gamedp::rules
