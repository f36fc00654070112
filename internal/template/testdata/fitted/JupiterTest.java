package app.jupiter;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JupiterTest {
    @ParameterizedTest
    @ValueSource(ints = 1)
    void countsDrafts(int n) {
        Integer.valueOf(n).toString();
    }
}
