package sample.junit5;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

class PlainTest {
    // @TestCaseId("J5-PASS") expect passed
    @Test void adds() { assertEquals(2, 1 + 1); }

    // @TestCaseId("J5-FAIL") expect failed
    @Test void addsWrongly() { assertEquals(3, 1 + 1); }

    // @TestCaseId("J5-INJECTED") expect passed
    @Test void knowsItsTags(TestInfo info) { assertEquals(0, info.getTags().size()); }

    // @TestCaseId("J5-ASSUME") expect skipped
    @Test void assumesTooMuch() { assumeTrue(Boolean.getBoolean("unset")); }

    // @TestCaseId("J5-CONDITION") expect skipped
    @EnabledIfSystemProperty(named = "unset", matches = "yes")
    @Test void needsAProperty() { assertEquals(3, 1 + 1); }

    // @TestCaseId("J5-DISABLED") expect disabled
    @Disabled @Test void isDisabled() { assertEquals(3, 1 + 1); }

    // @TestCaseId("J5-PRIVATE") expect disabled
    @Test private void isPrivate() { assertEquals(3, 1 + 1); }

    // @TestCaseId("J5-FILTERED") expect not-run
    @Tag("slow") @Test void isLeftOutByTag() { assertEquals(3, 1 + 1); }

    // @TestCaseId("J5-DISPLAY-PASS") expect passed
    @DisplayName("Pays $5 for \"café\" <now> [1] 🙂")
    @Test void pays() { assertEquals(2, 1 + 1); }

    // @TestCaseId("J5-DISPLAY-FAIL") expect failed
    @DisplayName("Refunds " + "in full")
    @Test void refunds() { assertEquals(3, 1 + 1); }

    // @TestCaseId("J5-OWN-ANNOTATION") expect failed
    @SmokeTest void starts() { assertEquals(3, 1 + 1); }

    @Test void failsWithNoMarker() { assertEquals(3, 1 + 1); }
}
