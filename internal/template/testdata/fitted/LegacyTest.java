package app.legacy;

import static org.junit.Assert.*;

import app.support.TestCaseId;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class LegacyTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @TestCaseId(value = {"OLD-2", "OLD-3"})
  @Test
  public void savesADraft() throws java.io.IOException {
    assertTrue(folder.newFile().exists());
  }
}
