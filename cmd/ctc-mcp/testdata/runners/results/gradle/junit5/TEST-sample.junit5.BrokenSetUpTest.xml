<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.junit5.BrokenSetUpTest" tests="1" skipped="0" failures="1" errors="0" timestamp="2026-12-30T03:42:44.556Z" time="0.076">
  <properties/>
  <testcase name="initializationError" classname="sample.junit5.BrokenSetUpTest" time="0.0">
    <failure message="java.lang.IllegalStateException: no database" type="java.lang.IllegalStateException">java.lang.IllegalStateException: no database
	at sample.junit5.BrokenSetUpTest.connect(BrokenSetUpTest.java:10)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
</failure>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
