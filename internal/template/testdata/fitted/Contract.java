package app.contract;

import org.junit.jupiter.api.Test;

interface Contract {
    @Test
    default void isEmptyAtFirst() {
        toString();
    }
}

class ContractTest implements Contract {}
