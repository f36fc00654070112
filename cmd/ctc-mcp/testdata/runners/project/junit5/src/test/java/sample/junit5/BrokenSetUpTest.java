package sample.junit5;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

class BrokenSetUpTest {
    @BeforeAll static void connect() { throw new IllegalStateException("no database"); }

    // @TestCaseId("J5-BEFORE-ALL") expect failed
    @Test void reads() { assertEquals(2, 1 + 1); }

    @Nested
    class Cached {
        // @TestCaseId("J5-BEFORE-ALL-NESTED") expect failed
        @Test void readsAgain() { assertEquals(2, 1 + 1); }
    }
}
