package org.headnote.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.headnote.crawler.sources.Publisher;
import org.headnote.crawler.sources.Publishers;
import org.headnote.ocr.OcrTrial;
import org.headnote.schemas.Causes;
import picocli.CommandLine.Command;

@Command(
        name = "doctor",
        description = "Checks the set-up, without calling any source, and prints client configuration.")
final class DoctorCommand implements Callable<Integer> {
    /** The only settings whose values are shown, since none can hold a secret. */
    private static final Set<String> SHOWN = Set.of("HEADNOTE_OFFLINE", "HEADNOTE_PERMITTED", "HEADNOTE_PREFIX");

    private static final Set<String> NOT_FOR_CLIENTS =
            Set.of("HEADNOTE_TERMINAL", "HEADNOTE_JDK", "HEADNOTE_START_CACHE");

    private final Session session;

    DoctorCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() {
        var findings = new ArrayList<Finding>();
        findings.add(Finding.ok(
                "Java",
                "%s at %s, with a heap of %,d MB"
                        .formatted(
                                Runtime.version(),
                                System.getProperty("java.home"),
                                Runtime.getRuntime().maxMemory() >> 20)));
        findings.addAll(storage());
        findings.add(Finding.of("OCR", "Scans fail until this is mended: see docs/ocr.md.", () -> {
            OcrTrial.run(session.ocr());
            return Finding.ok(
                    "OCR", "Tesseract loads, with the language " + session.ocr().language());
        }));
        findings.add(Finding.of("Sources", "Correct that setting: see docs/sources.md.", this::sources));
        findings.add(
                session.setting("HEADNOTE_CONTACT").isPresent()
                        ? Finding.ok("Contact", "set")
                        : Finding.note(
                                "Contact",
                                "not set",
                                "Set HEADNOTE_CONTACT to your address, so that a site that you crawl can reach you."));
        findings.forEach(finding -> session.print(finding.text()));
        printClients();
        return findings.stream().anyMatch(finding -> finding.grade() == Finding.Grade.FAULT) ? Main.COULD_NOT_RUN : 0;
    }

    private List<Finding> storage() {
        try {
            Path folder = session.dataFolder();
            return session.cluster()
                    .map(cluster -> StorageChecks.ofCluster(
                            cluster,
                            session.setting("HEADNOTE_SHARED").map(Path::of).orElse(folder.resolve("shared"))))
                    .orElseGet(() -> StorageChecks.ofOneMachine(folder));
        } catch (IllegalArgumentException e) {
            return List.of(Finding.fault("Settings", Causes.of(e), "See docs/cluster.md."));
        }
    }

    private Finding sources() {
        List<String> on = session.sourcesOn().stream().map(Publisher::name).toList();
        String detail = "%d of %d are on%s"
                .formatted(on.size(), Publishers.ALL.size(), on.isEmpty() ? "" : ": " + String.join(", ", on));
        return on.size() == Publishers.ALL.size()
                ? Finding.ok("Sources", detail)
                : Finding.note("Sources", detail, "`headnote sources` says what turns each of the others on.");
    }

    /** A desktop client does not inherit the shell's settings. */
    private void printClients() {
        var settings = new HashMap<String, String>();
        settings.put("HEADNOTE_DATA", session.dataFolder().toString());
        settings.put("JAVA_HOME", System.getProperty("java.home"));
        SHOWN.forEach(name -> session.setting(name).ifPresent(value -> settings.put(name, value)));
        session.print("\n" + Clients.configuration(settings));
        List<String> others = session.settingNames().stream()
                .filter(name ->
                        name.startsWith("HEADNOTE_") && !settings.containsKey(name) && !NOT_FOR_CLIENTS.contains(name))
                .sorted()
                .toList();
        session.print("Give the client your sources' keys too%s. Their values are not shown here."
                .formatted(others.isEmpty() ? "" : ", and " + String.join(", ", others)));
    }
}
