package sample.retry;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RetryTest {
    /** Is false and true by turns. The state is a file, since Gradle retries in a new JVM. */
    static boolean isSecondAttempt(String name) throws IOException {
        File attempt = new File("build", name);
        return !attempt.createNewFile() && attempt.delete();
    }

    // @TestCaseId("RETRY-PASS") expect passed
    @Test void passesAtOnce() { assertEquals(2, 1 + 1); }

    // @TestCaseId("RETRY-FLAKY") expect flaky
    @Test void passesLater() throws IOException { assertTrue(isSecondAttempt("plain")); }

    // @TestCaseId("RETRY-FAIL") expect failed
    @Test void neverPasses() { assertEquals(3, 1 + 1); }

    // @TestCaseId("RETRY-ROWS-FLAKY") expect flaky
    @ParameterizedTest(name = "[{index}] size {0} settles")
    @ValueSource(ints = {1, 2})
    void settles(int size) throws IOException { assertTrue(size == 1 || isSecondAttempt("row")); }

    // @TestCaseId("RETRY-ROWS-ONE-FAILS") expect failed
    @ParameterizedTest(name = "{0} is even")
    @ValueSource(ints = {1, 2})
    void isEven(int number) { assertTrue(number % 2 == 0); }
}
