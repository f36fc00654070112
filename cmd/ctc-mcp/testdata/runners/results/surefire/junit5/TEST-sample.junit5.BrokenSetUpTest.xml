<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" version="3.0.2" name="sample.junit5.BrokenSetUpTest" time="0.05" tests="1" errors="1" skipped="0" failures="0" flakes="0">
  <properties/>
  <testcase name="" classname="sample.junit5.BrokenSetUpTest" time="0.05">
    <error message="no database" type="java.lang.IllegalStateException"><![CDATA[java.lang.IllegalStateException: no database
	at sample.junit5.BrokenSetUpTest.connect(BrokenSetUpTest.java:10)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
]]></error>
  </testcase>
</testsuite>