<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.junit5.QueueTest" tests="1" skipped="0" failures="1" errors="0" timestamp="2026-12-30T03:32:44.419Z" time="0.008">
  <properties/>
  <testcase name="startsEmpty()" classname="sample.junit5.QueueTest" time="0.006">
    <failure message="org.opentest4j.AssertionFailedError: expected: &lt;0&gt; but was: &lt;1&gt;" type="org.opentest4j.AssertionFailedError">org.opentest4j.AssertionFailedError: expected: &lt;0&gt; but was: &lt;1&gt;
	at sample.junit5.SizeContract.startsEmpty(SizeContract.java:11)
</failure>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
