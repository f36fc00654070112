package sample.junit4;

public class MemoryStoreTest extends StoreContract {
    @Override int capacity() { return 1; }
}
