<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>78</BeginOffset><EndOffset>80</EndOffset></Span></Conn>
    <Arg1><Span><Text>Otuz dört yaşımda yeni bir şehre taşındım</Text><BeginOffset>36</BeginOffset><EndOffset>77</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hayatımın en sessiz yılını geçirdim</Text><BeginOffset>81</BeginOffset><EndOffset>116</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Otuz dört yaşımda yeni bir şehre taşındım ve hayatımın en sessiz yılını geçirdim</Text><BeginOffset>36</BeginOffset><EndOffset>116</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İyi bir işim ve güzel bir dairem vardı</Text><BeginOffset>118</BeginOffset><EndOffset>156</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>158</BeginOffset><EndOffset>161</EndOffset></Span></Conn>
    <Arg1><Span><Text>İyi bir işim ve güzel bir dairem vardı</Text><BeginOffset>118</BeginOffset><EndOffset>156</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir pazartesi sabahı, cuma akşamından beri tek kelime etmediğimi fark ettim</Text><BeginOffset>162</BeginOffset><EndOffset>237</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Ama bir pazartesi sabahı, cuma akşamından beri tek kelime etmediğimi fark ettim</Text><BeginOffset>158</BeginOffset><EndOffset>237</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sesim çatladı, ofiste günaydın derken</Text><BeginOffset>239</BeginOffset><EndOffset>276</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>derken</Text><BeginOffset>270</BeginOffset><EndOffset>276</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sesim çatladı</Text><BeginOffset>239</BeginOffset><EndOffset>252</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ofiste günaydın derken</Text><BeginOffset>254</BeginOffset><EndOffset>276</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sesim çatladı, ofiste günaydın derken</Text><BeginOffset>239</BeginOffset><EndOffset>276</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yani, bunu itiraf etmek kolay değil</Text><BeginOffset>278</BeginOffset><EndOffset>313</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Yani, bunu itiraf etmek kolay değil</Text><BeginOffset>278</BeginOffset><EndOffset>313</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yalnızlık garip bir şey ve insan onu kendi kusuru sanıyor</Text><BeginOffset>315</BeginOffset><EndOffset>372</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>339</BeginOffset><EndOffset>341</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yalnızlık garip bir şey</Text><BeginOffset>315</BeginOffset><EndOffset>338</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insan onu kendi kusuru sanıyor</Text><BeginOffset>342</BeginOffset><EndOffset>372</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>ve insan onu kendi kusuru sanıyor</Text><BeginOffset>339</BeginOffset><EndOffset>372</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benden başka herkesin kalabalık sofralarda oturduğundan emindim</Text><BeginOffset>374</BeginOffset><EndOffset>437</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Oysa</Text><BeginOffset>439</BeginOffset><EndOffset>443</EndOffset></Span></Conn>
    <Arg1><Span><Text>Benden başka herkesin kalabalık sofralarda oturduğundan emindim</Text><BeginOffset>374</BeginOffset><EndOffset>437</EndOffset></Span></Arg1>
    <Arg2><Span><Text>oturduğum bina yirmi daireli ve bunların on üçünde tek kişi yaşıyor</Text><BeginOffset>444</BeginOffset><EndOffset>511</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>473</BeginOffset><EndOffset>475</EndOffset></Span></Conn>
    <Arg1><Span><Text>Oysa oturduğum bina yirmi daireli</Text><BeginOffset>439</BeginOffset><EndOffset>472</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunların on üçünde tek kişi yaşıyor</Text><BeginOffset>476</BeginOffset><EndOffset>511</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Oysa oturduğum bina yirmi daireli ve bunların on üçünde tek kişi yaşıyor</Text><BeginOffset>439</BeginOffset><EndOffset>511</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her akşam on üç ayrı tencerede on üç ayrı makarna pişiriyorduk</Text><BeginOffset>513</BeginOffset><EndOffset>575</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Her akşam on üç ayrı tencerede on üç ayrı makarna pişiriyorduk</Text><BeginOffset>513</BeginOffset><EndOffset>575</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir gün çorbayı fazla kaçırdım ve giriş kapısına bir not astım</Text><BeginOffset>577</BeginOffset><EndOffset>639</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>608</BeginOffset><EndOffset>610</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir gün çorbayı fazla kaçırdım</Text><BeginOffset>577</BeginOffset><EndOffset>607</EndOffset></Span></Arg1>
    <Arg2><Span><Text>giriş kapısına bir not astım</Text><BeginOffset>611</BeginOffset><EndOffset>639</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve giriş kapısına bir not astım</Text><BeginOffset>608</BeginOffset><EndOffset>639</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şöyle yazıyordu: "Bir kâse alın ve yedi numaraya gelin</Text><BeginOffset>641</BeginOffset><EndOffset>695</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>673</BeginOffset><EndOffset>675</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir kâse alın</Text><BeginOffset>659</BeginOffset><EndOffset>672</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yedi numaraya gelin</Text><BeginOffset>676</BeginOffset><EndOffset>695</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Şöyle yazıyordu: "Bir kâse alın ve yedi numaraya gelin</Text><BeginOffset>641</BeginOffset><EndOffset>695</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Notu astıktan sonra hemen pişman oldum</Text><BeginOffset>698</BeginOffset><EndOffset>736</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>712</BeginOffset><EndOffset>717</EndOffset></Span></Conn>
    <Arg1><Span><Text>hemen pişman oldum</Text><BeginOffset>718</BeginOffset><EndOffset>736</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Notu astıktan</Text><BeginOffset>698</BeginOffset><EndOffset>711</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>hemen pişman oldum</Text><BeginOffset>718</BeginOffset><EndOffset>736</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki kez aşağı indim, onu sökmek için</Text><BeginOffset>738</BeginOffset><EndOffset>774</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>770</BeginOffset><EndOffset>774</EndOffset></Span></Conn>
    <Arg1><Span><Text>İki kez aşağı indim</Text><BeginOffset>738</BeginOffset><EndOffset>757</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu sökmek</Text><BeginOffset>759</BeginOffset><EndOffset>769</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>İki kez aşağı indim, onu sökmek için</Text><BeginOffset>738</BeginOffset><EndOffset>774</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Saat sekizde kapı çaldı</Text><BeginOffset>776</BeginOffset><EndOffset>799</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Saat sekizde kapı çaldı</Text><BeginOffset>776</BeginOffset><EndOffset>799</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karşımda emekli bir hâkim ve genç bir kurye duruyordu</Text><BeginOffset>801</BeginOffset><EndOffset>854</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Karşımda emekli bir hâkim ve genç bir kurye duruyordu</Text><BeginOffset>801</BeginOffset><EndOffset>854</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evim çok küçük ve yalnızca iki sandalyem var</Text><BeginOffset>856</BeginOffset><EndOffset>900</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>871</BeginOffset><EndOffset>873</EndOffset></Span></Conn>
    <Arg1><Span><Text>Evim çok küçük</Text><BeginOffset>856</BeginOffset><EndOffset>870</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yalnızca iki sandalyem var</Text><BeginOffset>874</BeginOffset><EndOffset>900</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>902</BeginOffset><EndOffset>911</EndOffset></Span></Conn>
    <Arg1><Span><Text>Evim çok küçük ve yalnızca iki sandalyem var</Text><BeginOffset>856</BeginOffset><EndOffset>900</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yere oturup yedik</Text><BeginOffset>912</BeginOffset><EndOffset>929</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>oturup</Text><BeginOffset>917</BeginOffset><EndOffset>923</EndOffset></Span></Conn>
    <Arg1><Span><Text>yedik</Text><BeginOffset>924</BeginOffset><EndOffset>929</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu yüzden yere oturup</Text><BeginOffset>902</BeginOffset><EndOffset>923</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden yere oturup yedik</Text><BeginOffset>902</BeginOffset><EndOffset>929</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk yarım saat korktuğumdan da kötü geçti</Text><BeginOffset>931</BeginOffset><EndOffset>972</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İlk yarım saat korktuğumdan da kötü geçti</Text><BeginOffset>931</BeginOffset><EndOffset>972</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkes kâsesine bakıyor ve havadan söz ediyordu</Text><BeginOffset>974</BeginOffset><EndOffset>1021</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>998</BeginOffset><EndOffset>1000</EndOffset></Span></Conn>
    <Arg1><Span><Text>Herkes kâsesine bakıyor</Text><BeginOffset>974</BeginOffset><EndOffset>997</EndOffset></Span></Arg1>
    <Arg2><Span><Text>havadan söz ediyordu</Text><BeginOffset>1001</BeginOffset><EndOffset>1021</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>1023</BeginOffset><EndOffset>1028</EndOffset></Span></Conn>
    <Arg1><Span><Text>Herkes kâsesine bakıyor ve havadan söz ediyordu</Text><BeginOffset>974</BeginOffset><EndOffset>1021</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hâkim çorbanın tuzsuz olduğunu söyledi ve hepimiz gülmeye başladık</Text><BeginOffset>1029</BeginOffset><EndOffset>1095</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1068</BeginOffset><EndOffset>1070</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonra hâkim çorbanın tuzsuz olduğunu söyledi</Text><BeginOffset>1023</BeginOffset><EndOffset>1067</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hepimiz gülmeye başladık</Text><BeginOffset>1071</BeginOffset><EndOffset>1095</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Sonra hâkim çorbanın tuzsuz olduğunu söyledi ve hepimiz gülmeye başladık</Text><BeginOffset>1023</BeginOffset><EndOffset>1095</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Saat biri geçiyordu, kalktıklarında</Text><BeginOffset>1097</BeginOffset><EndOffset>1132</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>kalktıklarında</Text><BeginOffset>1118</BeginOffset><EndOffset>1132</EndOffset></Span></Conn>
    <Arg1><Span><Text>Saat biri geçiyordu</Text><BeginOffset>1097</BeginOffset><EndOffset>1116</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kalktıklarında</Text><BeginOffset>1118</BeginOffset><EndOffset>1132</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Saat biri geçiyordu, kalktıklarında</Text><BeginOffset>1097</BeginOffset><EndOffset>1132</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu beş yıl önceydi ve bugün şehirde iki yüzden fazla apartman aynı şeyi yapıyor</Text><BeginOffset>1134</BeginOffset><EndOffset>1213</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1153</BeginOffset><EndOffset>1155</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu beş yıl önceydi</Text><BeginOffset>1134</BeginOffset><EndOffset>1152</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bugün şehirde iki yüzden fazla apartman aynı şeyi yapıyor</Text><BeginOffset>1156</BeginOffset><EndOffset>1213</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve bugün şehirde iki yüzden fazla apartman aynı şeyi yapıyor</Text><BeginOffset>1153</BeginOffset><EndOffset>1213</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir derneğimiz veya bütçemiz yok</Text><BeginOffset>1215</BeginOffset><EndOffset>1247</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1249</BeginOffset><EndOffset>1252</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir derneğimiz veya bütçemiz yok</Text><BeginOffset>1215</BeginOffset><EndOffset>1247</EndOffset></Span></Arg1>
    <Arg2><Span><Text>deneyip yanılarak birkaç şey öğrendik</Text><BeginOffset>1253</BeginOffset><EndOffset>1290</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>deneyip</Text><BeginOffset>1253</BeginOffset><EndOffset>1260</EndOffset></Span></Conn>
    <Arg1><Span><Text>yanılarak</Text><BeginOffset>1261</BeginOffset><EndOffset>1270</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ama deneyip</Text><BeginOffset>1249</BeginOffset><EndOffset>1260</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>yanılarak</Text><BeginOffset>1261</BeginOffset><EndOffset>1270</EndOffset></Span></Conn>
    <Arg1><Span><Text>birkaç şey öğrendik</Text><BeginOffset>1271</BeginOffset><EndOffset>1290</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ama deneyip yanılarak</Text><BeginOffset>1249</BeginOffset><EndOffset>1270</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Ama deneyip yanılarak birkaç şey öğrendik</Text><BeginOffset>1249</BeginOffset><EndOffset>1290</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yemek basit olmalı</Text><BeginOffset>1303</BeginOffset><EndOffset>1321</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>yemek basit olmalı</Text><BeginOffset>1303</BeginOffset><EndOffset>1321</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimse ikinci kez ev sahibi olmak istemiyor, sofra bir yarışmaysa</Text><BeginOffset>1323</BeginOffset><EndOffset>1387</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yarışmaysa</Text><BeginOffset>1377</BeginOffset><EndOffset>1387</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kimse ikinci kez ev sahibi olmak istemiyor</Text><BeginOffset>1323</BeginOffset><EndOffset>1365</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sofra bir yarışmaysa</Text><BeginOffset>1367</BeginOffset><EndOffset>1387</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Kimse ikinci kez ev sahibi olmak istemiyor, sofra bir yarışmaysa</Text><BeginOffset>1323</BeginOffset><EndOffset>1387</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Komşunuz rakip değil ve sizi etkilemek zorunda kalmamalı</Text><BeginOffset>1389</BeginOffset><EndOffset>1445</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1410</BeginOffset><EndOffset>1412</EndOffset></Span></Conn>
    <Arg1><Span><Text>Komşunuz rakip değil</Text><BeginOffset>1389</BeginOffset><EndOffset>1409</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sizi etkilemek zorunda kalmamalı</Text><BeginOffset>1413</BeginOffset><EndOffset>1445</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="ALTLEX">
    <Conn><Span><Text>İkincisi</Text><BeginOffset>1447</BeginOffset><EndOffset>1455</EndOffset></Span></Conn>
    <Arg1><Span><Text>yemek basit olmalı. Kimse ikinci kez ev sahibi olmak istemiyor, sofra bir yarışmaysa. Komşunuz rakip değil ve sizi etkilemek zorunda kalmamalı</Text><BeginOffset>1303</BeginOffset><EndOffset>1445</EndOffset></Span></Arg1>
    <Arg2><Span><Text>herkese bir iş verin</Text><BeginOffset>1457</BeginOffset><EndOffset>1477</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>herkese bir iş verin</Text><BeginOffset>1457</BeginOffset><EndOffset>1477</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Utangaç insanlar çok daha rahat konuşuyor, soğan doğrarken</Text><BeginOffset>1479</BeginOffset><EndOffset>1537</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>doğrarken</Text><BeginOffset>1528</BeginOffset><EndOffset>1537</EndOffset></Span></Conn>
    <Arg1><Span><Text>Utangaç insanlar çok daha rahat konuşuyor</Text><BeginOffset>1479</BeginOffset><EndOffset>1520</EndOffset></Span></Arg1>
    <Arg2><Span><Text>soğan doğrarken</Text><BeginOffset>1522</BeginOffset><EndOffset>1537</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>herkese bir iş verin. Utangaç insanlar çok daha rahat konuşuyor, soğan doğrarken</Text><BeginOffset>1457</BeginOffset><EndOffset>1537</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gelenlerin ekmeği kesmesi ve bulaşığı yıkaması gerekiyor</Text><BeginOffset>1539</BeginOffset><EndOffset>1595</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1565</BeginOffset><EndOffset>1567</EndOffset></Span></Conn>
    <Arg1><Span><Text>ekmeği kesmesi</Text><BeginOffset>1550</BeginOffset><EndOffset>1564</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bulaşığı yıkaması</Text><BeginOffset>1568</BeginOffset><EndOffset>1585</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>1597</BeginOffset><EndOffset>1602</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gelenlerin ekmeği kesmesi ve bulaşığı yıkaması gerekiyor</Text><BeginOffset>1539</BeginOffset><EndOffset>1595</EndOffset></Span></Arg1>
    <Arg2><Span><Text>misafir ertesi gün sizi unutur, ama bulaşığınızı yıkayan kişi artık evin bir parçasıdır</Text><BeginOffset>1603</BeginOffset><EndOffset>1690</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1635</BeginOffset><EndOffset>1638</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çünkü misafir ertesi gün sizi unutur</Text><BeginOffset>1597</BeginOffset><EndOffset>1633</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bulaşığınızı yıkayan kişi artık evin bir parçasıdır</Text><BeginOffset>1639</BeginOffset><EndOffset>1690</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çünkü misafir ertesi gün sizi unutur, ama bulaşığınızı yıkayan kişi artık evin bir parçasıdır</Text><BeginOffset>1597</BeginOffset><EndOffset>1690</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O zaman, gelelim işin zor kısmına</Text><BeginOffset>1692</BeginOffset><EndOffset>1725</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>O zaman, gelelim işin zor kısmına</Text><BeginOffset>1692</BeginOffset><EndOffset>1725</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her zaman işe yarıyor mu</Text><BeginOffset>1727</BeginOffset><EndOffset>1751</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mu</Text><BeginOffset>1749</BeginOffset><EndOffset>1751</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hayır, yaramıyor</Text><BeginOffset>1753</BeginOffset><EndOffset>1769</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her zaman işe yarıyor mu</Text><BeginOffset>1727</BeginOffset><EndOffset>1751</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Hayır, yaramıyor</Text><BeginOffset>1753</BeginOffset><EndOffset>1769</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bazı komşular gerçekten çekilmez ve bunu hiçbir çorba düzeltemiyor</Text><BeginOffset>1771</BeginOffset><EndOffset>1837</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1804</BeginOffset><EndOffset>1806</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bazı komşular gerçekten çekilmez</Text><BeginOffset>1771</BeginOffset><EndOffset>1803</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunu hiçbir çorba düzeltemiyor</Text><BeginOffset>1807</BeginOffset><EndOffset>1837</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bazı komşular gerçekten çekilmez ve bunu hiçbir çorba düzeltemiyor</Text><BeginOffset>1771</BeginOffset><EndOffset>1837</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir binada sofra üçüncü haftada dağıldı, birisi otopark meselesini açtığı için</Text><BeginOffset>1839</BeginOffset><EndOffset>1917</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1913</BeginOffset><EndOffset>1917</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir binada sofra üçüncü haftada dağıldı</Text><BeginOffset>1839</BeginOffset><EndOffset>1878</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birisi otopark meselesini açtığı</Text><BeginOffset>1880</BeginOffset><EndOffset>1912</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Bir binada sofra üçüncü haftada dağıldı, birisi otopark meselesini açtığı için</Text><BeginOffset>1839</BeginOffset><EndOffset>1917</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir başkasında aylarca kimse gelmedi</Text><BeginOffset>1919</BeginOffset><EndOffset>1955</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir başkasında aylarca kimse gelmedi</Text><BeginOffset>1919</BeginOffset><EndOffset>1955</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu üzücü ama şaşırtıcı değil</Text><BeginOffset>1966</BeginOffset><EndOffset>1994</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1975</BeginOffset><EndOffset>1978</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu üzücü</Text><BeginOffset>1966</BeginOffset><EndOffset>1974</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şaşırtıcı değil</Text><BeginOffset>1979</BeginOffset><EndOffset>1994</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>ama şaşırtıcı değil</Text><BeginOffset>1975</BeginOffset><EndOffset>1994</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bir binada herkes kiracıysa ve kiralar her yıl ikiye katlanıyorsa, insanlar birbirine alışmaya vakit bulamıyor</Text><BeginOffset>1996</BeginOffset><EndOffset>2111</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>kiracıysa</Text><BeginOffset>2019</BeginOffset><EndOffset>2028</EndOffset></Span></Conn>
    <Arg1><Span><Text>insanlar birbirine alışmaya vakit bulamıyor</Text><BeginOffset>2068</BeginOffset><EndOffset>2111</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bir binada herkes kiracıysa</Text><BeginOffset>1996</BeginOffset><EndOffset>2028</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2029</BeginOffset><EndOffset>2031</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer bir binada herkes kiracıysa</Text><BeginOffset>1996</BeginOffset><EndOffset>2028</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kiralar her yıl ikiye katlanıyorsa</Text><BeginOffset>2032</BeginOffset><EndOffset>2066</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>katlanıyorsa</Text><BeginOffset>2054</BeginOffset><EndOffset>2066</EndOffset></Span></Conn>
    <Arg1><Span><Text>insanlar birbirine alışmaya vakit bulamıyor</Text><BeginOffset>2068</BeginOffset><EndOffset>2111</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bir binada herkes kiracıysa ve kiralar her yıl ikiye katlanıyorsa</Text><BeginOffset>1996</BeginOffset><EndOffset>2066</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Eğer bir binada herkes kiracıysa ve kiralar her yıl ikiye katlanıyorsa, insanlar birbirine alışmaya vakit bulamıyor</Text><BeginOffset>1996</BeginOffset><EndOffset>2111</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Daha sıcak ve daha güvenli mahalleler için önce kalıcı evlere ihtiyacımız var</Text><BeginOffset>2113</BeginOffset><EndOffset>2190</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Daha sıcak ve daha güvenli mahalleler için önce kalıcı evlere ihtiyacımız var</Text><BeginOffset>2113</BeginOffset><EndOffset>2190</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu bir tencereyle çözemeyeceğimden haberim var</Text><BeginOffset>2192</BeginOffset><EndOffset>2240</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Yine de</Text><BeginOffset>2242</BeginOffset><EndOffset>2249</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunu bir tencereyle çözemeyeceğimden haberim var</Text><BeginOffset>2192</BeginOffset><EndOffset>2240</EndOffset></Span></Arg1>
    <Arg2><Span><Text>size son bir şey anlatmak istiyorum</Text><BeginOffset>2250</BeginOffset><EndOffset>2285</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Yine de size son bir şey anlatmak istiyorum</Text><BeginOffset>2242</BeginOffset><EndOffset>2285</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen şubatta hâkim sofraya gelmedi</Text><BeginOffset>2287</BeginOffset><EndOffset>2322</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Geçen şubatta hâkim sofraya gelmedi</Text><BeginOffset>2287</BeginOffset><EndOffset>2322</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendisi çok dakik biri ve beş yılda tek bir akşam kaçırmamıştı</Text><BeginOffset>2324</BeginOffset><EndOffset>2386</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2347</BeginOffset><EndOffset>2349</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kendisi çok dakik biri</Text><BeginOffset>2324</BeginOffset><EndOffset>2346</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beş yılda tek bir akşam kaçırmamıştı</Text><BeginOffset>2350</BeginOffset><EndOffset>2386</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Geçen şubatta hâkim sofraya gelmedi. Kendisi çok dakik biri ve beş yılda tek bir akşam kaçırmamıştı</Text><BeginOffset>2287</BeginOffset><EndOffset>2386</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kurye yukarı çıkıp baktı ve onu banyoda, yerde buldu</Text><BeginOffset>2388</BeginOffset><EndOffset>2440</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çıkıp</Text><BeginOffset>2401</BeginOffset><EndOffset>2406</EndOffset></Span></Conn>
    <Arg1><Span><Text>baktı</Text><BeginOffset>2407</BeginOffset><EndOffset>2412</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yukarı çıkıp</Text><BeginOffset>2394</BeginOffset><EndOffset>2406</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2413</BeginOffset><EndOffset>2415</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kurye yukarı çıkıp baktı</Text><BeginOffset>2388</BeginOffset><EndOffset>2412</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu banyoda, yerde buldu</Text><BeginOffset>2416</BeginOffset><EndOffset>2440</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ve onu banyoda, yerde buldu</Text><BeginOffset>2413</BeginOffset><EndOffset>2440</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kalçası kırıktı ve sabahtan beri orada yatıyordu</Text><BeginOffset>2442</BeginOffset><EndOffset>2490</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2458</BeginOffset><EndOffset>2460</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kalçası kırıktı</Text><BeginOffset>2442</BeginOffset><EndOffset>2457</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sabahtan beri orada yatıyordu</Text><BeginOffset>2461</BeginOffset><EndOffset>2490</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Kalçası kırıktı ve sabahtan beri orada yatıyordu</Text><BeginOffset>2442</BeginOffset><EndOffset>2490</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi iyi ve hâlâ tuzdan şikâyet ediyor</Text><BeginOffset>2492</BeginOffset><EndOffset>2531</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2502</BeginOffset><EndOffset>2504</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şimdi iyi</Text><BeginOffset>2492</BeginOffset><EndOffset>2501</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hâlâ tuzdan şikâyet ediyor</Text><BeginOffset>2505</BeginOffset><EndOffset>2531</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Şimdi iyi ve hâlâ tuzdan şikâyet ediyor</Text><BeginOffset>2492</BeginOffset><EndOffset>2531</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Düşünüyorum ki hepimizin, yokluğumuzu fark edecek ve kapımızı çalacak birine ihtiyacı var</Text><BeginOffset>2533</BeginOffset><EndOffset>2622</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2583</BeginOffset><EndOffset>2585</EndOffset></Span></Conn>
    <Arg1><Span><Text>yokluğumuzu fark edecek</Text><BeginOffset>2559</BeginOffset><EndOffset>2582</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kapımızı çalacak</Text><BeginOffset>2586</BeginOffset><EndOffset>2602</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Düşünüyorum ki hepimizin, yokluğumuzu fark edecek ve kapımızı çalacak birine ihtiyacı var</Text><BeginOffset>2533</BeginOffset><EndOffset>2622</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O kişi büyük ihtimalle duvarın öbür tarafında oturuyor</Text><BeginOffset>2624</BeginOffset><EndOffset>2678</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>O kişi büyük ihtimalle duvarın öbür tarafında oturuyor</Text><BeginOffset>2624</BeginOffset><EndOffset>2678</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onunla bu hafta tanışabilirsiniz, biraz fazla çorba yaparsanız</Text><BeginOffset>2680</BeginOffset><EndOffset>2742</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yaparsanız</Text><BeginOffset>2732</BeginOffset><EndOffset>2742</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onunla bu hafta tanışabilirsiniz</Text><BeginOffset>2680</BeginOffset><EndOffset>2712</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biraz fazla çorba yaparsanız</Text><BeginOffset>2714</BeginOffset><EndOffset>2742</EndOffset></Span></Arg2>
  </Relation>
</Document>
