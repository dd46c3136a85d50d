-- For a call that changes a file or folder: its path, and a digest of what was there when the person was asked.
alter table interrupts add column file_path text, add column file_digest text;
