// Right programs in the folder pairs, each named after its format. A slip is a text that occurs
// once in the program, and the replacement that makes the program wrong. All that is said
// of its cause must match the pattern; without one, nothing may be said.
export const pairs = {
  // A freopen of a local file is left in.
  'atcoder-dp-k_global_flags.cpp': {
    slip: ['int n, k;', 'freopen("input.txt", "r", stdin);\n  int n, k;'],
    cause: /^Line 7 It tried to take its input from the file input\.txt/,
  },
  // The loop over left ends misses the last interval of each length.
  'atcoder-dp-l_by_length.cpp': {
    slip: ['rep(l, n - len + 1)', 'rep(l, n - len)'],
    cause: /is dp\[1\]\[0\]\. It holds 0 and should hold 1/,
  },
  // Without the macro, the sums overflow 32 bits.
  'cses1097_one_row.cpp': {
    slip: ['#define int long long', ''],
    cause: /^Line 1[379] A signed integer overflowed/,
  },
  // The array holds a tenth of the heaps.
  'cses1729_letters.cpp': {
    slip: ['1e6 + 5', '1e5 + 5'],
    cause: /^Line (15|17|18|23) Index \d+ is out of bounds: the array has 100005/,
  },
  // The two parts' Grundy values are added instead of combined by xor.
  'cses2207_small_heaps.py': {
    slip: ['g[k] ^ g[n - k]', 'g[k] + g[n - k]'],
    cause: /is g\[13\]\. It holds 0 and should hold 3/,
  },
  // A move may not take the whole heap.
  'hdu1848_grundy_list.py': {
    slip: ['f <= heap', 'f < heap'],
    cause: /is sg\[1\]\. It holds 0 and should hold 1/,
  },
  // Merging two single stones into the other heaps adds two steps instead of three.
  'hdu4111_ones_and_steps.cpp': {
    slip: ['(b ? 3 : 2)', '2'],
    cause: /is f\[2\]\[3\]\. It holds 0 and should hold 1/,
  },
  // The memo's key lacks the right end of the second row.
  'hdu4597_tuple_map.cpp': {
    slip: ['make_tuple(l, r, p, q)', 'make_tuple(l, r, p, p)'],
    cause: /is dfs\(3, 2, 1, 1, 1\)\. It gives 2 and should give 1/,
  },
  // The move leads back to the same number, so the recursion never ends.
  'leetcode1025_lru_cache.py': {
    slip: ['self.divisorGame(n - x)', 'self.divisorGame(n // x)'],
    cause: /^Line 3 divisorGame\(2\) calls itself/,
  },
  // The memo's key lacks m.
  'leetcode1140_self_memo.py': {
    slip: ['key = (start, m)', 'key = start'],
    cause: /is lead\(2, 2\)\. It gives 1 and should give 3/,
  },
  // The next m is the number of piles just taken, so it can shrink.
  'leetcode1140_suffix_totals.cpp': {
    slip: ['max(m, x)', 'x'],
    cause: /is memo\[2\]\[2\]\. It holds 5 and should hold 4/,
  },
  // Bob's minimum starts at 0, like Alice's maximum.
  'leetcode1140_turn_first.cpp': {
    slip: ['alice ? 0 : INT_MAX', '0'],
    cause: /is dp\[0\]\[1\]\[1\]\. It holds 0 and should hold 2/,
  },
  // The maximum starts at 0, though every move may lose points.
  'leetcode1406_std_array.cpp': {
    slip: ['int best = INT_MIN;', 'int best = 0;'],
    cause: /is lead\[0\]\. It holds 0 and should hold -1/,
  },
  // The list is one entry too short for the whole row.
  'leetcode1406_stones_left.py': {
    slip: ['[0] * (n + 1)', '[0] * n'],
    cause: /^Line 8 IndexError/,
  },
  // The loop over squares stops short of the heap of n itself.
  'leetcode1510_push_wins.cpp': {
    slip: ['i + k * k <= n', 'i + k * k < n'],
    cause: /is win\[1\]\. It holds 0 and should hold 1/,
  },
  // The memo is read but never stored, so the time is exponential.
  'leetcode1690_half_open.cpp': {
    slip: ['return memo[l][r] = max(', 'return max('],
    cause: /^Line 8 .*again and again: dfs/,
  },
  // The table's rows are all the same list.
  'leetcode1690_nested_lists.py': {
    slip: ['[[0] * n for _ in range(n)]', '[[0] * n] * n'],
    cause: /^Line 5 The rows of f are all one and the same list/,
  },
  // The last move is worth 0 instead of the sum of all the stones.
  'leetcode1872_running_best.py': {
    slip: ['dp[n - 1] = prefix[n - 1]', 'dp[n - 1] = 0'],
    cause: /is dp\[1\]\. It holds 0 and should hold 1/,
  },
  // A win is compared with the memo, by ==, instead of being stored in it.
  'leetcode464_mask_map.cpp': { slip: ['memo[used] = true', 'memo[used] == true'] },
  // The rows are filled from the top, before the rows that they read.
  'leetcode486_both_totals.cpp': {
    slip: ['int i = n - 2; i >= 0; i--', 'int i = 0; i < n - 1; i++'],
    cause: /is dp\[0\]\[2\]\.second\. It holds 0 and should hold 1/,
  },
  // Bob maximizes Alice's total instead of minimizing it.
  'leetcode486_cache_clear.py': {
    slip: ['return min(', 'return max('],
    cause: /is score\(0, 1, False\)\. It gives 1 and should give 0/,
  },
  // A single number is worth 0, so nobody scores the last one.
  'leetcode486_map_lambda.cpp': {
    slip: ['if (l > r) return 0;', 'if (l == r) return 0;'],
    cause: /is lead\(0, 0\)\. It gives 0 and should give 1/,
  },
  // The answer is read from a 0-based cell of a 1-based table.
  'leetcode877_one_based_vla.cpp': {
    slip: ['return dp[1][n] > 0;', 'return dp[0][n - 1] > 0;'],
    cause: /^The entry for the start is right/,
  },
  // The opponent is left the larger of the two least totals, not the smaller.
  'lightoj1031_running_minima.py': {
    slip: ['total - min(', 'total - max('],
    cause: /is dp\[0\]\[1\]\. It holds -1 and should hold 0/,
  },
  // Taking from the left leaves the last number taken in the row, so the recursion never ends.
  'lightoj1031_turn_last.cpp': {
    slip: ['go(i + 1, r, !turn)', 'go(i, r, !turn)'],
    cause: /^Line 8 go\(0, 0, 0\) calls itself by way of go\(0, 0, 1\)/,
  },
  // A Grundy value of 0 counts as not computed, so losing sheets are solved again and again.
  'poj2311_grundy_memo.cpp': {
    slip: ['sg[w][h] != -1', 'sg[w][h] > 0'],
    cause: /^Line 6 .*again and again: grundy.*takes 0 for/,
  },
  // The turn is told from how many things are left, not from how many are gone.
  'tdpc-b_parity_turn.py': {
    slip: ['(A + B - i - j) % 2', '(i + j) % 2'],
    cause: /is dp\[1\]\[2\]\. It holds 1 and should hold 2/,
  },
  // The mover goes on with the opponent's total of what is left.
  'usaco-game1_dict_of_pairs.py': {
    slip: ['other, mine = best[i + 1, j]', 'mine, other = best[i + 1, j]'],
    cause: /is best\[0, 1\]\[0\]\. It holds 2 and should hold 1/,
  },
  // The cache is not cleared between cases.
  'uva10891_cleared_cache.py': {
    slip: ['lead.cache_clear()', ''],
    cause: /is lead\(0, 1\)\. It gives 0 and should give 1/,
  },
  // The visited flags are not cleared between cases.
  'uva10891_visited_totals.cpp': {
    slip: ['memset(vis, 0, sizeof(vis));', ''],
    cause: /is d\[1\]\[1\]\. It holds 0 and should hold 1/,
  },
};
