<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" version="3.0.2" name="sample.junit5.BrokenRowsTest" time="0.321" tests="1" errors="1" skipped="0" failures="0" flakes="0">
  <properties/>
  <testcase name="isPositive(int)" classname="sample.junit5.BrokenRowsTest" time="0.262">
    <error message="no rows" type="java.lang.IllegalStateException"><![CDATA[java.lang.IllegalStateException: no rows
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
]]></error>
    <system-err><![CDATA[Dec 30, 2026 3:48:46 AM org.junit.platform.launcher.core.DiscoveryIssueNotifier logIssues
WARNING: TestEngine with ID 'junit-jupiter' encountered a non-critical issue during test discovery:

(1) [WARNING] @Test method 'private void sample.junit5.PlainTest.isPrivate()' must not be private. It will not be executed.
    Source: MethodSource [className = 'sample.junit5.PlainTest', methodName = 'isPrivate', methodParameterTypes = '']
            at sample.junit5.PlainTest.isPrivate(SourceFile:0)
Dec 30, 2026 3:48:46 AM org.junit.platform.launcher.core.DiscoveryIssueNotifier logIssues
WARNING: TestEngine with ID 'junit-jupiter' encountered a non-critical issue during test discovery:

(1) [WARNING] Inner class 'sample.junit5.NestedTest$Forgotten' looks like it was intended to be a test class but will not be executed. It must be static or annotated with @Nested.
    Source: ClassSource [className = 'sample.junit5.NestedTest$Forgotten', filePosition = null]
            at sample.junit5.NestedTest$Forgotten.<no-method>(SourceFile:0)
]]></system-err>
  </testcase>
</testsuite>