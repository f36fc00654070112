package sample.junit4;

public class DiskStoreTest extends StoreContract {
    @Override int capacity() { return 100; }
}
