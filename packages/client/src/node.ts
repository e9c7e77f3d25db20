export { folderJournal } from './journal/folder.js';
