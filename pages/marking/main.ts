import { define } from '../../components/base/define.js';
import { ClassReport } from '../class-report/class-report.js';
import { ClassMarking } from './class-marking.js';

define('class-report', ClassReport);
define('class-marking', ClassMarking);
