package sample.junit5;

class QueueTest implements SizeContract {
    @Override public int size() { return 1; }
}
