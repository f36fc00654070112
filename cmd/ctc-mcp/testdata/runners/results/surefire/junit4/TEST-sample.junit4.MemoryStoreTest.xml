<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" version="3.0.2" name="sample.junit4.MemoryStoreTest" time="0.003" tests="2" errors="0" skipped="0" failures="1" flakes="0">
  <properties/>
  <testcase name="holdsOne" classname="sample.junit4.MemoryStoreTest" time="0.0"/>
  <testcase name="holdsTen" classname="sample.junit4.MemoryStoreTest" time="0.0">
    <failure type="java.lang.AssertionError"><![CDATA[java.lang.AssertionError
	at org.junit.Assert.fail(Assert.java:87)
	at org.junit.Assert.assertTrue(Assert.java:42)
	at org.junit.Assert.assertTrue(Assert.java:53)
	at sample.junit4.StoreContract.holdsTen(StoreContract.java:14)
]]></failure>
  </testcase>
</testsuite>