<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.kotest6.AnnotationStyleTest" tests="1" skipped="0" failures="1" errors="0" timestamp="2026-12-30T03:44:35.980Z" time="2.066">
  <properties/>
  <testcase name="addsWrongly" classname="sample.kotest6.AnnotationStyleTest" time="0.34">
    <failure message="org.opentest4j.AssertionFailedError: expected:&lt;3&gt; but was:&lt;2&gt;" type="org.opentest4j.AssertionFailedError">org.opentest4j.AssertionFailedError: expected:&lt;3&gt; but was:&lt;2&gt;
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
</failure>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
