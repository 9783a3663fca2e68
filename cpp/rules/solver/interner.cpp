#include "rules/solver/interner.h"

#include <utility>

namespace gamedp::rules {
namespace {

constexpr unsigned kMoreBytes = 0x80;
constexpr std::size_t kMostBytesOfANumber = 10;
constexpr Bits kHashHalf = ~Bits{0} << 32;

}  // namespace

/// Writes seven bits to a byte into `packed_`, and returns how many bytes that takes.
std::uint32_t Interner::pack(std::span<const Int> numbers) {
  const std::size_t most = numbers.size() * kMostBytesOfANumber / 8 + 2;
  if (packed_.size() < most) packed_.resize(most);
  // Eight numbers below 128 make a word as their bytes would, the first one lowest.
  static_assert(std::endian::native == std::endian::little);
  Bits all = 0;
  Bits* word = packed_.data();
  const Int* item = numbers.data();
  const Int* const end = item + numbers.size();
#pragma GCC unroll 1
  for (; end - item >= 8; item += 8) {
    Bits eight = 0;
    for (int place = 0; place < 8; ++place) {
      all |= static_cast<Bits>(item[place]);
      eight |= static_cast<Bits>(item[place]) << 8 * place;
    }
    *word++ = eight;
  }
  Bits few = 0;
#pragma GCC unroll 1
  for (const Int* last = end; last != item;) {
    all |= static_cast<Bits>(*--last);
    few = few << 8 | static_cast<Bits>(*last);
  }
  *word = few;
  if (all < kMoreBytes) return numbers.size();
  auto* const bytes = reinterpret_cast<std::uint8_t*>(packed_.data());
  std::uint8_t* next = bytes;
  for (const Int number : numbers) {
    auto bits = static_cast<Bits>(number);
    for (; bits >= kMoreBytes; bits >>= 7) *next++ = static_cast<std::uint8_t>(bits | kMoreBytes);
    *next++ = static_cast<std::uint8_t>(bits);
  }
  std::fill_n(next, 8, 0);
  return next - bytes;
}

Int Interner::intern(std::span<const Int> numbers) {
  const std::uint32_t size = pack(numbers);
  const std::span<const Bits> words(packed_.data(), (size + 7) / 8);
  Bits hash = size;
#pragma GCC unroll 1
  for (const Bits word : words) hash = (std::rotl(hash, 29) ^ word) * 0x9E3779B97F4A7C15;
  hash = ((hash ^ (hash >> 32)) * 0xBF58476D1CE4E5B9) & kHashHalf;
  if (starts_.size() >= entries_.size() / 2) {
    const std::size_t doubled = std::max<std::size_t>(2 * entries_.size(), 16);
    for (const Bits entry : std::exchange(entries_, std::vector<Bits>(doubled))) {
      if (entry != 0) link(entry);
    }
  }
  const std::size_t mask = entries_.size() - 1;
  std::size_t at = hash >> 32 & mask;
  for (; entries_[at] != 0; at = (at + 1) & mask) {
    if ((entries_[at] & kHashHalf) != hash) continue;
    const Bits* const record = &records_[static_cast<std::uint32_t>(entries_[at])];
    if (sizeIn(*record) != size) continue;
    Bits difference = 0;
#pragma GCC unroll 1
    for (std::size_t word = 0; word < words.size(); ++word)
      difference |= words[word] ^ record[word + 1];
    if (difference == 0) return static_cast<Int>(*record >> 32);
  }
  const Int id = count();
  entries_[at] = hash | records_.size();
  starts_.push_back(records_.size());
  records_.push_back(static_cast<Bits>(id) << 32 | size);
  for (const Bits word : words) records_.push_back(word);
  return id;
}

[[gnu::noinline]] void Interner::link(Bits entry) {
  const std::size_t mask = entries_.size() - 1;
  std::size_t at = entry >> 32 & mask;
  while (entries_[at] != 0) at = (at + 1) & mask;
  entries_[at] = entry;
}

Int Interner::read(Int id, Int* numbers) const {
  const Bits* const record = &records_[starts_[id]];
  const auto* next = reinterpret_cast<const std::uint8_t*>(record + 1);
  Int count = 0;
  for (const std::uint8_t* const end = next + sizeIn(*record); next != end;) {
    Bits number = *next % kMoreBytes;
    for (int shift = 7; *next++ >= kMoreBytes; shift += 7)
      number |= Bits{*next % kMoreBytes} << shift;
    numbers[count++] = static_cast<Int>(number);
  }
  return count;
}

}  // namespace gamedp::rules
