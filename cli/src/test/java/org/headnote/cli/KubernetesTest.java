package org.headnote.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.Container;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.PersistentVolumeClaim;
import io.fabric8.kubernetes.api.model.PodSpec;
import io.fabric8.kubernetes.api.model.Service;
import io.fabric8.kubernetes.api.model.Volume;
import io.fabric8.kubernetes.api.model.VolumeMount;
import io.fabric8.kubernetes.api.model.apps.Deployment;
import io.fabric8.kubernetes.api.model.batch.v1.CronJob;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.headnote.mcp.WebHost;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The manifests, read strictly into classes that are generated from Kubernetes's own schemas. */
class KubernetesTest {
    private static final Path FOLDER = Headnote.ROOT.resolve("infra/kubernetes");
    private static final Map<String, Class<? extends HasMetadata>> KINDS = Map.of(
            "v1 ConfigMap", ConfigMap.class,
            "v1 PersistentVolumeClaim", PersistentVolumeClaim.class,
            "v1 Service", Service.class,
            "apps/v1 Deployment", Deployment.class,
            "batch/v1 CronJob", CronJob.class);

    /** The classes would otherwise keep any field that the schema lacks. */
    private static final ObjectMapper STRICT = YAMLMapper.builder()
            .annotationIntrospector(new JacksonAnnotationIntrospector() {
                @Override
                public Boolean hasAnySetter(Annotated member) {
                    return false;
                }
            })
            .build();

    private static final List<HasMetadata> RESOURCES = new ArrayList<>();

    @BeforeAll
    static void read() throws IOException {
        for (JsonNode file :
                STRICT.readTree(FOLDER.resolve("kustomization.yaml").toFile()).path("resources")) {
            RESOURCES.addAll(parse(Files.readString(FOLDER.resolve(file.asText()))));
        }
    }

    @ParameterizedTest
    @CsvSource({"readinessProbe, readynessProbe", "failureThreshold: 36, failureThreshold: often"})
    void aMistakeIsNoticed(String right, String wrong) throws IOException {
        String manifest = Files.readString(FOLDER.resolve("query.yaml")).replace(right, wrong);
        assertThatThrownBy(() -> parse(manifest)).hasMessageContaining(wrong.replaceFirst(".* ", ""));
    }

    @Test
    void everyPodIsConfinedAndHasSomewhereToWrite() {
        List<PodSpec> pods = Stream.concat(
                        all(Deployment.class)
                                .map(deployment ->
                                        deployment.getSpec().getTemplate().getSpec()),
                        all(CronJob.class)
                                .map(job -> job.getSpec()
                                        .getJobTemplate()
                                        .getSpec()
                                        .getTemplate()
                                        .getSpec()))
                .toList();
        Map<String, String> settings =
                all(ConfigMap.class).findFirst().orElseThrow().getData();
        assertThat(settings).containsEntry("HOME", "/tmp");
        assertThat(pods).hasSize(4).allSatisfy(pod -> {
            Container container = pod.getContainers().getFirst();
            assertThat(pod.getSecurityContext().getRunAsNonRoot()).isTrue();
            assertThat(container.getSecurityContext().getReadOnlyRootFilesystem())
                    .isTrue();
            assertThat(container.getResources().getLimits()).containsKeys("cpu", "memory");
            assertThat(container.getVolumeMounts())
                    .extracting(VolumeMount::getMountPath)
                    .contains("/tmp", settings.get("HEADNOTE_SHARED"));
            assertThat(container.getVolumeMounts())
                    .extracting(VolumeMount::getName)
                    .isSubsetOf(pod.getVolumes().stream().map(Volume::getName).toList());
        });
    }

    @Test
    void probesAndSelectorsFindWhatIsServed() {
        assertThat(all(Deployment.class)).hasSize(3).allSatisfy(deployment -> {
            var template = deployment.getSpec().getTemplate();
            Container container = template.getSpec().getContainers().getFirst();
            var port = container.getPorts().getFirst();
            assertThat(template.getMetadata().getLabels())
                    .containsAllEntriesOf(deployment.getSpec().getSelector().getMatchLabels());
            assertThat(container.getArgs())
                    .containsSequence(
                            "--host",
                            "0.0.0.0",
                            "--port",
                            port.getContainerPort().toString());
            assertThat(List.of(
                            container.getStartupProbe(), container.getLivenessProbe(), container.getReadinessProbe()))
                    .allSatisfy(probe -> {
                        assertThat(probe.getHttpGet().getPath()).isIn(WebHost.PROBES);
                        assertThat(probe.getHttpGet().getPort().getStrVal()).isEqualTo(port.getName());
                    });
        });
        Map<String, String> served =
                all(Service.class).findFirst().orElseThrow().getSpec().getSelector();
        assertThat(all(Deployment.class)
                        .filter(deployment -> deployment
                                .getSpec()
                                .getSelector()
                                .getMatchLabels()
                                .equals(served)))
                .extracting(deployment -> deployment.getMetadata().getName())
                .containsExactly("headnote-query");
    }

    private static <T> Stream<T> all(Class<T> kind) {
        return RESOURCES.stream().filter(kind::isInstance).map(kind::cast);
    }

    private static List<HasMetadata> parse(String yaml) throws IOException {
        var resources = new ArrayList<HasMetadata>();
        for (JsonNode document :
                STRICT.readerFor(JsonNode.class).<JsonNode>readValues(yaml).readAll()) {
            resources.add(STRICT.treeToValue(
                    document,
                    KINDS.get(document.path("apiVersion").asText() + " "
                            + document.path("kind").asText())));
        }
        return resources;
    }
}
