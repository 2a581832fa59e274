package com.acme.service.stores;

import com.acme.service.api.Store;
import dev.initcall.annotations.ExportSymbol;
import dev.initcall.annotations.IfConfig;
import dev.initcall.annotations.InitCall;
import dev.initcall.annotations.Symbol;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;

/** Keeps the notes in an H2 database in the service's folder. */
@InitCall(critical = true)
@ExportSymbol(type = Store.class)
@IfConfig(value = "CONFIG_STORE=h2", byDefault = true)
final class H2Store implements Store, AutoCloseable {
  private final Connection database;

  H2Store(@Symbol("home") Path home) throws SQLException {
    // H2's own shutdown hook would close the database under the last requests.
    database =
        DriverManager.getConnection("jdbc:h2:" + home.resolve("notes") + ";DB_CLOSE_ON_EXIT=FALSE");
    try (Statement create = database.createStatement()) {
      create.execute("create table if not exists notes (id serial primary key, note varchar)");
    }
  }

  @Override
  public synchronized void add(String note) {
    try (PreparedStatement insert =
        database.prepareStatement("insert into notes (note) values (?)")) {
      insert.setString(1, note);
      insert.executeUpdate();
    } catch (SQLException e) {
      throw new IllegalStateException("cannot store the note", e);
    }
  }

  @Override
  public synchronized List<String> all() {
    try (Statement select = database.createStatement();
        ResultSet rows = select.executeQuery("select note from notes order by id")) {
      List<String> notes = new ArrayList<>();
      while (rows.next()) {
        notes.add(rows.getString(1));
      }
      return notes;
    } catch (SQLException e) {
      throw new IllegalStateException("cannot read the notes", e);
    }
  }

  @Override
  public synchronized void close() throws SQLException {
    database.close();
  }
}
