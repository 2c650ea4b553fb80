import { define } from '../../components/base/define.js';
import { AssignmentForm } from './assignment-form.js';

define('assignment-form', AssignmentForm);
