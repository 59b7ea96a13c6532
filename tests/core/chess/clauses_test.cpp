#include "core/chess/solving/sat/clauses.h"
#include "tests/support/property.h"

#include <QTest>

#include <rapidcheck.h>

using namespace pw;
using namespace pw::chess::engine;

namespace {

constexpr int kAmpleConflicts = 1'000'000;

} // namespace

/// CaDiCaL's versions differ in all of this, so these tests matter most under `.ci/newest`.
class ClausesTest : public QObject {
    Q_OBJECT

private slots:
    void aLiteralAndItsNegationDisagree() {
        Clauses clauses;
        const Literal yes = clauses.newLiteral();
        const Literal skipped = clauses.newLiteral();
        const Literal no = clauses.newLiteral();
        const Literal neverMentioned = clauses.newLiteral();
        clauses.addClause({yes});
        clauses.addClause({!no});
        QVERIFY(clauses.solve({}, kAmpleConflicts, {}) == Status::Solved);
        QVERIFY(clauses.isTrue(yes) && clauses.isTrue(!no) && clauses.isTrue(kTrue));
        for (const Literal literal : {yes, no, skipped, neverMentioned, kTrue}) {
            QVERIFY(clauses.isTrue(literal) != clauses.isTrue(!literal));
        }
    }

    void variablesMayBeAddedBetweenCalls() {
        QVERIFY(test::holds(20, [](test::Draws& random) {
            Clauses clauses;
            for (int round = 0; round < 4; ++round) {
                Literals literals(random.between(2, 30));
                std::ranges::generate(
                    literals, [&] { return random.below(2) == 0 ? clauses.newLiteral() : !clauses.newLiteral(); });
                const int count = random.between(1, static_cast<int>(literals.size()) - 1);
                clauses.exactly(count, literals);
                const Literal assumed = random.pick(literals);
                RC_ASSERT(clauses.solve({assumed}, kAmpleConflicts, {}) == Status::Solved);
                RC_ASSERT(clauses.isTrue(assumed));
                RC_ASSERT(std::ranges::count_if(literals, [&](Literal each) { return clauses.isTrue(each); }) == count);
                RC_ASSERT(clauses.solve(literals, kAmpleConflicts, {}) == Status::Unsolvable);
            }
        }));
    }
};

QTEST_APPLESS_MAIN(ClausesTest)
#include "clauses_test.moc"
