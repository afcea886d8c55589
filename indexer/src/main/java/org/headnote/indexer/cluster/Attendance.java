package org.headnote.indexer.cluster;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.UncheckedExecutionException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.GroupIdNotFoundException;
import org.headnote.store.Unavailable;
import org.headnote.store.cluster.ClusterSettings;

/** Asks Kafka which stages have workers. It creates nothing, and gives up within seconds. */
public final class Attendance {
    private Attendance() {}

    public static List<String> unattendedStages(ClusterSettings settings) {
        Properties properties = settings.kafka();
        properties.putAll(Map.of("default.api.timeout.ms", "5000", "request.timeout.ms", "5000"));
        try (Admin admin = Admin.create(properties)) {
            var groups = admin.describeConsumerGroups(Arrays.stream(Group.values())
                            .map(group -> group.id(settings))
                            .toList())
                    .describedGroups();
            var unattended = new ArrayList<String>();
            for (Group group : Group.values()) {
                try {
                    if (Futures.getUnchecked(requireNonNull(groups.get(group.id(settings))))
                            .members()
                            .isEmpty()) {
                        unattended.add(group.stage());
                    }
                } catch (UncheckedExecutionException e) {
                    if (!(e.getCause() instanceof GroupIdNotFoundException)) {
                        throw e;
                    }
                    unattended.add(group.stage());
                }
            }
            return unattended;
        } catch (KafkaException | UncheckedExecutionException e) {
            // Only the kind of fault is told, since Kafka's account of a bad login setting can quote the password.
            throw new Unavailable(
                    "Kafka did not answer (%s)"
                            .formatted(Throwables.getRootCause(e).getClass().getSimpleName()),
                    e);
        }
    }
}
