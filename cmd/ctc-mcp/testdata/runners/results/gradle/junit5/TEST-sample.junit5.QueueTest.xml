<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.junit5.QueueTest" tests="1" skipped="0" failures="1" errors="0" timestamp="2026-12-30T03:42:45.384Z" time="0.035">
  <properties/>
  <testcase name="startsEmpty()" classname="sample.junit5.QueueTest" time="0.021">
    <failure message="org.opentest4j.AssertionFailedError: expected: &lt;0&gt; but was: &lt;1&gt;" type="org.opentest4j.AssertionFailedError">org.opentest4j.AssertionFailedError: expected: &lt;0&gt; but was: &lt;1&gt;
	at sample.junit5.SizeContract.startsEmpty(SizeContract.java:11)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
</failure>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
