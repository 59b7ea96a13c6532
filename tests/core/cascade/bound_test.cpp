#include "tests/support/plain_cascade.h"

#include <QTest>

using namespace pw;
using namespace pw::cascade;
using namespace pw::test;

namespace {

/// Tries every way to letter the cells from `next` on, but no two that differ only in which letter is which.
int longestChain(Field& field, std::vector<std::string>& rows, int next = 0, int lettersUsed = 0) {
    if (next == field.size.cells()) {
        field.blocks = blocksFrom(rows);
        return replay(field, {}).length();
    }
    int longest = 0;
    for (int letter = 0; letter <= lettersUsed && letter < std::ssize(field.palette()); ++letter) {
        rows[next / field.size.columns][next % field.size.columns] = field.palette()[letter];
        longest = std::max(longest, longestChain(field, rows, next + 1, std::max(lettersUsed, letter + 1)));
    }
    return longest;
}

int longestChain(Field field) {
    std::vector rows(field.size.rows, std::string(field.size.columns, kEmpty));
    return longestChain(field, rows);
}

/// Every size of `fewest` to `most` cells, with none, one and all but one of its rows hidden.
std::vector<Field> tinyFields(const char* rules, int fewest, int most, int colors) {
    std::vector<Field> fields;
    for (int rows = 1; rows <= most; ++rows) {
        for (int columns = (fewest + rows - 1) / rows; rows * columns <= most; ++columns) {
            for (const int hidden : std::set{0, 1, rows - 1}) {
                fields.push_back(fieldOf(rules, {rows, columns}, hidden, colors));
            }
        }
    }
    return fields;
}

QByteArray described(const Field& field) {
    return QByteArray::fromStdString(nameOf(field.rules) + ' ' + toText(field.size) + ", " +
                                     std::to_string(field.hidden()) + " hidden");
}

} // namespace

class BoundTest : public QObject {
    Q_OBJECT

private slots:
    void isNeverBelowTheLongestChain() {
        for (const char* rules : {"group2", "group3", "group4", "line3", "line4", "square"}) {
            for (const auto& fields :
                 {tinyFields(rules, 1, 8, 4), tinyFields(rules, 9, 9, 3), tinyFields(rules, 10, 12, 2)}) {
                for (const Field& field : fields) {
                    QVERIFY2(longestChain(field) <= bound(field), described(field));
                }
            }
        }
    }

    void isExactForOneColor() {
        for (const Rules rules : allRules()) {
            for (const Field& field : tinyFields(nameOf(rules).c_str(), 1, 20, 1)) {
                QVERIFY2(longestChain(field) == bound(field), described(field));
            }
        }
    }

    void usesEveryArgument_data() {
        QTest::addColumn<int>("actual");
        QTest::addColumn<int>("expected");
        const auto row = [](const char* name, const Field& field, int expected) {
            QTest::newRow(name) << bound(field) << expected;
        };
        row("blocks", fieldOf("group4", {1000, 1000}), 250000);
        row("too little is visible", fieldOf("group4", {9, 3}, 8), 0);
        row("one row", fieldOf("group4", {1, 100}), 1);
        row("two rows", fieldOf("group4", {2, 10}), 4);
        row("one visible row", fieldOf("group4", {5, 7}, 4), 5);
        row("lines in few columns", fieldOf("line3", {30, 2}), 10);
        row("flat lines", fieldOf("line3", {3, 8}), 6);
        row("flat lines in lanes", fieldOf("line3", {3, 9}), 8);
        row("flat lines across the grid", fieldOf("line5", {4, 5}), 1);
        row("lines that do not pack", fieldOf("line4", {6, 6}), 8);
        row("squares", fieldOf("square", {9, 7}), 12);
        row("squares in lanes", fieldOf("square", {8, 8}), 15);
        row("squares in three rows", fieldOf("square", {3, 20}), 1);
    }

    void usesEveryArgument() {
        QFETCH(int, actual);
        QTEST(actual, "expected");
    }
};

QTEST_APPLESS_MAIN(BoundTest)
#include "bound_test.moc"
