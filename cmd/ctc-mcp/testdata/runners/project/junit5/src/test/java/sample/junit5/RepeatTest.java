package sample.junit5;

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;

class RepeatTest {
    // @TestCaseId("J5-REPEATED-PASS") expect passed
    @RepeatedTest(value = 2, name = "round {currentRepetition}")
    void holds(RepetitionInfo info) { assertTrue(info.getCurrentRepetition() > 0); }

    // @TestCaseId("J5-REPEATED-ONE-FAILS") expect failed
    @RepeatedTest(3)
    void warmsUp(RepetitionInfo info) { assertTrue(info.getCurrentRepetition() > 1); }
}
