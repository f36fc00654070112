package sample.junit5;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

@DisplayName("The cart")
class NestedTest {
    // @TestCaseId("J5-OUTER") expect passed
    @Test void totals() { assertEquals(2, 1 + 1); }

    @Nested
    @DisplayName("when empty")
    class Empty {
        // @TestCaseId("J5-NESTED-FAIL") expect failed
        @Test void totals() { assertEquals(3, 1 + 1); }

        @Nested
        class AfterUndo {
            // @TestCaseId("J5-NESTED-TWICE") expect passed
            @Test void totals() { assertEquals(2, 1 + 1); }
        }
    }

    class Forgotten {
        // @TestCaseId("J5-NOT-NESTED") expect disabled
        @Test void totals() { assertEquals(3, 1 + 1); }
    }
}
