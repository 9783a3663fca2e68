// Input as people paste it: every number is read as it was meant, or named in a message.

#include "core/judge/judge.h"
#include "support.h"

namespace gamedp {
namespace {

/// Each case as it was read, and then the notices and the error, a line each.
std::string readBack(const std::string& input, const std::string& echo, const std::string& paste,
                     const std::string& cases = "until end") {
  const Judgement judgement =
      judgeFile(typedJudge("input " + input + "\nstate h\nstart (0)\ncases " + cases +
                           "\nanswer \"" + echo + '"'),
                paste);
  std::string all = judgement.output;
  for (const std::string& notice : told(judgement.notices)) all += notice + '\n';
  return all + told(judgement.error);
}

std::string pastedLists(const std::string& paste) {
  return readBack("row[]", "{row}", paste);
}

std::string pastedNumbers(const std::string& paste) {
  return readBack("n", "{n}", paste);
}

std::string pastedPairs(const std::string& paste) {
  return readBack("a[], k", "{a}|{k}", paste);
}

TEST(Paste, InnerListsAreSuccessiveFieldsOrCases) {
  for (const char* paste : {"[[8,2,6],[9,4]]", "[\n  [8, 2, 6],\n  [9, 4],\n]", "{{8,2,6},{9,4}};",
                            "[(8, 2, 6), (9, 4)]", "tests = [[[8,2,6]], [[9,4]]]",
                            "int[][] tests = new int[][]{{8,2,6},{9,4}};", "【8，2，6】，【9，4】",
                            "\"[8,2,6]\"\n\"[9,4]\"", "[[8,2,6]]\n9 4"}) {
    EXPECT_EQ(pastedLists(paste), "8 2 6\n9 4\n") << paste;
  }
  EXPECT_EQ(pastedPairs("[[[8,2],6],[[],4]]"), "8 2|6\n|4\n");
}

TEST(Paste, AListAmongAListsNumbersIsRefused) {
  EXPECT_EQ(pastedLists("[8,[2,6],9]"), "read.nestedList name=row @1:4");
  EXPECT_EQ(pastedLists("3 [8,2,6]"), "read.nestedList name=row @1:3");
  EXPECT_EQ(pastedLists("[[8,2],\n6,9\n]"), "8 2\nread.nestedList name=row @2:1");
}

TEST(Paste, DeclarationsArePassedOver) {
  for (const std::string code :
       {"int[] v = new int[]{8,2,6};", "int v[] = {8, 2, 6};", "new int[] {8,2,6}",
        "const std::vector<long long> v{8, 2, 6};", "auto v = vector<int>({8, 2, 6});",
        "v: List[int] = [8, 2, 6]", "v = (8, 2, 6)  # Alice wins", "v := []int{8, 2, 6}",
        "List<Integer> v2 = new ArrayList<>(Arrays.asList(8, 2, 6));", "v = np.array([8, 2, 6])",
        "list\u00A0＝\u00A0[np.int64(8), np.int64(2), 6]"}) {
    EXPECT_EQ(pastedLists(code + '\n' + code), "8 2 6\n8 2 6\n") << code;
    EXPECT_EQ(pastedLists("My test\n" + code), "8 2 6\nread.heading token=My test @1:1\n") << code;
  }
  EXPECT_EQ(pastedPairs("int[] a = {8, 2};\nfinal int k = 6;"), "8 2|6\n");
}

TEST(Paste, ALabelOrACallMayStandBeforeTheFirstList) {
  for (const char* paste : {"piles: [8,2]", "piles: 8 2", "solve([8,2])", "Row row = [8,2]"}) {
    EXPECT_EQ(pastedLists(paste), "8 2\n") << paste;
  }
}

TEST(Paste, NumbersInCodeThatAreNoValuesAreNamed) {
  EXPECT_EQ(pastedLists("int v[2] = {8, 2}; // gives 6"),
            "8 2\njudge.notInput lines=1 token=int v[2] = @1:1\n"
            "judge.notInput lines=1 token=// gives 6 @1:20\n");
  for (const char* code : {"int[] v = new int[8];", "v = list(range(8))", "vector<int> v(8, 2);",
                           "row[0] = 8", "n = 8"}) {
    EXPECT_TRUE(pastedLists(std::string("[1]\n") + code).starts_with("1\nread.")) << code;
    EXPECT_FALSE(pastedLists(code).starts_with("8")) << code;
  }
}

TEST(Paste, ExamplesNeedNoNames) {
  for (const char* paste :
       {"Input: 14\nOutput: 3\nExplanation: She takes 2.\n\nHe takes 1.\nExample 2:\n\nInput: 9\n",
        "输入：14\n输出：3\n解释：取 2 个。\n示例 2：\n输入：N = 9\n输出：1",
        "**Input:** `n = 14`\n**Output:** 3\n\n**Example 2:**\n**Input:** n = 9",
        "Input: n = 14 Output: 3 Example 2: Input: n = 9 Output: 1"}) {
    EXPECT_EQ(pastedNumbers(paste), "14\n9\n") << paste;
  }
}

TEST(Paste, AResultPanelGivesOnlyItsInput) {
  EXPECT_EQ(pastedNumbers("Wrong Answer\n31 / 45 testcases passed\nInput\nn =\n8\n\nUse Testcase\n"
                          "Output\ntrue\nExpected\nfalse"),
            "8\nread.heading token=Wrong Answer @1:1\n"
            "read.heading token=31 / 45 testcases passed @2:1\nread.heading token=Input @3:1\n");
  EXPECT_EQ(
      pastedPairs("输入\na =\n[8,2]\nk =\n6\n添加到测试用例\n输出\n5\n预期结果\n7"),
      "8 2|6\nread.heading token=输入 @1:1\njudge.notInput lines=5 token=添加到测试用例 @6:1\n");
}

TEST(Paste, NumbersAfterAnExampleAreNamed) {
  EXPECT_EQ(pastedNumbers("Input: 8\nOutput: 1\n\nConstraints:\n\n1 <= n <= 50"),
            "8\njudge.notInput lines=3 token=Constraints: @4:1\n");
  EXPECT_EQ(pastedNumbers("Input: 8\n1 <= n <= 50"),
            "8\njudge.notInput lines=1 token=1 <= n <= 50 @2:1\n");
  EXPECT_EQ(pastedNumbers("Input: 8\nOutput: 1\n9"), "8\njudge.notInput lines=1 token=9 @3:1\n");
  EXPECT_EQ(pastedNumbers("Input: 8\nExplanation: Take 2.\n\n9"),
            "8\njudge.notInput lines=1 token=9 @4:1\n");
  EXPECT_EQ(pastedNumbers("8\nConstraints:\n1 <= n"),
            "8\njudge.trailingData token=Constraints: @2:1\n");
}

TEST(Paste, ASecondArgumentIsNoCase) {
  EXPECT_TRUE(pastedNumbers("Input: n = 8, k = 2").starts_with("8\nread.notANumber"));
  EXPECT_TRUE(pastedLists("x = [8], y = [2]").starts_with("8\nread.notANumber"));
}

TEST(Paste, SeveralSamplesAreJoinedOnlyWhereFilesCanBe) {
  const std::string page =
      "Sample Input 1\n1\n7\nSample Output 1\n4\nSample Input 2\nCopy\n```\n1\n5\n```";
  const std::string heading = "read.heading token=Sample Input 1 @1:1\n";
  const std::string output = "judge.notInput lines=2 token=Sample Output 1 @4:1\n";
  EXPECT_EQ(pastedNumbers(page), "1\n7\n1\n5\n" + heading + output);
  EXPECT_EQ(readBack("n", "{n}", page, "counted"),
            "7\n" + heading + "judge.furtherInputs count=1 token=1 @9:1\n" + output);
}

TEST(Paste, AStatementAboveItsSampleIsAHeading) {
  const std::string read = pastedNumbers(
      "Time limit: 2 s\nInput\nEach line has n.\n1 ≤ n ≤ 99\nOutput\nPrint 1 or 0.\nSample "
      "Input\n8\n9");
  EXPECT_TRUE(read.starts_with("8\n9\nread.heading token=Time limit: 2 s")) << read;
  EXPECT_TRUE(read.ends_with("read.moreHeadings count=2 token=Print 1 or 0. @6:1\n")) << read;
}

}  // namespace
}  // namespace gamedp
