<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.junit4.MemoryStoreTest" tests="2" skipped="0" failures="1" errors="0" timestamp="2026-12-30T03:32:40.976Z" time="0.017">
  <properties/>
  <testcase name="holdsOne" classname="sample.junit4.MemoryStoreTest" time="0.002"/>
  <testcase name="holdsTen" classname="sample.junit4.MemoryStoreTest" time="0.011">
    <failure message="java.lang.AssertionError" type="java.lang.AssertionError">java.lang.AssertionError
	at org.junit.Assert.fail(Assert.java:87)
	at org.junit.Assert.assertTrue(Assert.java:42)
	at org.junit.Assert.assertTrue(Assert.java:53)
	at sample.junit4.StoreContract.holdsTen(StoreContract.java:14)
</failure>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
