<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.junit5.BrokenRowsTest" tests="1" skipped="0" failures="1" errors="0" timestamp="2026-12-30T03:42:44.387Z" time="0.166">
  <properties/>
  <testcase name="initializationError" classname="sample.junit5.BrokenRowsTest" time="0.025">
    <failure message="java.lang.IllegalStateException: no rows" type="java.lang.IllegalStateException">java.lang.IllegalStateException: no rows
	at sample.junit5.BrokenRowsTest.rows(BrokenRowsTest.java:10)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at java.base/java.util.stream.ReferencePipeline$3$1.accept(ReferencePipeline.java:197)
	at java.base/java.util.stream.ReferencePipeline$3$1.accept(ReferencePipeline.java:197)
	at java.base/java.util.stream.ReferencePipeline$3$1.accept(ReferencePipeline.java:197)
	at java.base/java.util.Spliterators$ArraySpliterator.forEachRemaining(Spliterators.java:992)
	at java.base/java.util.stream.AbstractPipeline.copyInto(AbstractPipeline.java:509)
	at java.base/java.util.stream.AbstractPipeline.wrapAndCopyInto(AbstractPipeline.java:499)
	at java.base/java.util.stream.ForEachOps$ForEachOp.evaluateSequential(ForEachOps.java:150)
	at java.base/java.util.stream.ForEachOps$ForEachOp$OfRef.evaluateSequential(ForEachOps.java:173)
</failure>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
