package org.headnote.cli;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.syntax.ArchRuleDefinition;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final List<String> MODULES = List.of(
            "citations",
            "schemas",
            "store",
            "readers",
            "ocr",
            "corpus",
            "crawler",
            "indexer",
            "research",
            "mcp",
            "cli");
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(location -> !location.contains("test-classes"))
            .importPackages("org.headnote");

    @Test
    void aModuleUsesOnlyThoseAboveIt() {
        for (int i = 0; i < MODULES.size() - 1; i++) {
            ArchRuleDefinition.noClasses()
                    .that()
                    .resideInAPackage("org.headnote." + MODULES.get(i) + "..")
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(MODULES.stream()
                            .skip(i + 1L)
                            .map(module -> "org.headnote." + module + "..")
                            .toArray(String[]::new))
                    .check(CLASSES);
        }
    }

    @Test
    void stagesAndResearchKnowNoBrokerEngineOrFramework() {
        ArchRuleDefinition.noClasses()
                .that()
                .resideInAnyPackage(
                        "org.headnote.citations..",
                        "org.headnote.readers..",
                        "org.headnote.indexer.enrich..",
                        "org.headnote.research..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "org.apache.kafka..",
                        "org.springframework..",
                        "org.apache.lucene.index..",
                        "co.elastic..",
                        "io.modelcontextprotocol..")
                .check(CLASSES);
    }
}
