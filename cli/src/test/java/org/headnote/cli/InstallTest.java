package org.headnote.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class InstallTest {
    @TempDir
    Path folder;

    @Test
    @Timeout(300)
    void anInstallOutlivesWhatItCameFromAndSkipsABadStartUpCache() throws IOException, InterruptedException {
        Path first = folder.resolve("first");
        Path command = folder.resolve("second prefix/bin/headnote");
        run(Headnote.ROOT.resolve("install").toString(), first.toString());
        // A release is laid out as the archive is, and installs in the same way.
        run(
                first.resolve("bin/headnote")
                        .toRealPath()
                        .resolveSibling("../install")
                        .toString(),
                "second prefix");
        MoreFiles.deleteRecursively(first, RecursiveDeleteOption.ALLOW_INSECURE);
        Files.writeString(command.toRealPath().resolveSibling("../start.aot"), "from another JDK");

        assertThat(run(command.toString(), "doctor")).startsWith("ok").contains("\"command\":\"" + command + "\"");
    }

    private String run(String... command) throws IOException, InterruptedException {
        Process process = Headnote.in(folder)
                .with(Map.of("HEADNOTE_START_CACHE", "false"))
                .process(List.of(command))
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    @Test
    void theImageStartsAsEveryOtherLauncherDoes() throws IOException {
        assertThat(Files.readString(Headnote.ROOT.resolve("Dockerfile")))
                .contains("scripts/java-options", "ENTRYPOINT [\"/opt/headnote/scripts/run\"")
                .doesNotContain("-X");
    }
}
