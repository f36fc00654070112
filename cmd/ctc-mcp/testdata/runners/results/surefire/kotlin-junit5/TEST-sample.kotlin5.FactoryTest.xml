<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" version="3.0.2" name="sample.kotlin5.FactoryTest" time="0.247" tests="2" errors="0" skipped="0" failures="0" flakes="0">
  <properties/>
  <testcase name="squares()[1]" classname="sample.kotlin5.FactoryTest" time="0.019"/>
  <testcase name="squares()[2]" classname="sample.kotlin5.FactoryTest" time="0.017"/>
</testsuite>