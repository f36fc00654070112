<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" version="3.0.2" name="sample.kotest6.AnnotationStyleTest" time="2.904" tests="1" errors="0" skipped="0" failures="1" flakes="0">
  <properties/>
  <testcase name="addsWrongly" classname="AnnotationStyleTest" time="0.678">
    <failure message="expected:&lt;3&gt; but was:&lt;2&gt;" type="org.opentest4j.AssertionFailedError"><![CDATA[org.opentest4j.AssertionFailedError: expected:<3> but was:<2>
	at sample.kotest6.AnnotationStyleTest.addsWrongly(Styles.kt:99)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at kotlin.reflect.jvm.internal.calls.CallerImpl$Method.callMethod(CallerImpl.kt:97)
	at kotlin.reflect.jvm.internal.calls.CallerImpl$Method$Instance.call(CallerImpl.kt:113)
	at kotlin.reflect.jvm.internal.KCallableImpl.call(KCallableImpl.kt:151)
	at kotlin.reflect.full.KCallables.callSuspend(KCallables.kt:61)
	at io.kotest.core.spec.style.AnnotationSpec$createTestFunctionNotExpectingException$1.invokeSuspend(AnnotationSpec.kt:139)
	at io.kotest.core.spec.style.AnnotationSpec$createTestFunctionNotExpectingException$1.invoke(AnnotationSpec.kt)
	at io.kotest.core.spec.style.AnnotationSpec$createTestFunctionNotExpectingException$1.invoke(AnnotationSpec.kt)
	at io.kotest.engine.test.TestCaseExecutor$execute$innerExecute$1.invoke(TestCaseExecutor.kt:116)
]]></failure>
  </testcase>
</testsuite>