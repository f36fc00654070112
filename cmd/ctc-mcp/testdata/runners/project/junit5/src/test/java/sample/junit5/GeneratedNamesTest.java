package sample.junit5;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.DisplayNameGeneration;
import org.junit.jupiter.api.DisplayNameGenerator;
import org.junit.jupiter.api.IndicativeSentencesGeneration;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

@DisplayNameGeneration(DisplayNameGenerator.ReplaceUnderscores.class)
class GeneratedNamesTest {
    // @TestCaseId("J5-UNDERSCORES-PASS") expect passed
    @Test void adds_two_numbers() { assertEquals(2, 1 + 1); }

    // @TestCaseId("J5-UNDERSCORES-FAIL") expect failed
    @Test void adds_three_numbers() { assertEquals(4, 1 + 1 + 1); }

    @Nested
    @IndicativeSentencesGeneration(separator = " -> ", generator = DisplayNameGenerator.ReplaceUnderscores.class)
    class A_year {
        // @TestCaseId("J5-SENTENCE-PASS") expect passed
        @Test void has_twelve_months() { assertEquals(12, 6 + 6); }

        // @TestCaseId("J5-SENTENCE-FAIL") expect failed
        @Test void has_fifty_weeks() { assertEquals(50, 365 / 7); }
    }
}
