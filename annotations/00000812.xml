<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>Çocukken</Text><BeginOffset>19</BeginOffset><EndOffset>27</EndOffset></Span></Conn>
    <Arg1><Span><Text>hiç akşamüstü kumsalda yürüdünüz mü</Text><BeginOffset>28</BeginOffset><EndOffset>63</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çocukken</Text><BeginOffset>19</BeginOffset><EndOffset>27</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Çocukken hiç akşamüstü kumsalda yürüdünüz mü</Text><BeginOffset>19</BeginOffset><EndOffset>63</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güneş batmış, hava serin ama ayaklarınızın altı hâlâ sıcacık</Text><BeginOffset>65</BeginOffset><EndOffset>125</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Güneş batmış</Text><BeginOffset>65</BeginOffset><EndOffset>77</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hava serin</Text><BeginOffset>79</BeginOffset><EndOffset>89</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>90</BeginOffset><EndOffset>93</EndOffset></Span></Conn>
    <Arg1><Span><Text>Güneş batmış, hava serin</Text><BeginOffset>65</BeginOffset><EndOffset>89</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ayaklarınızın altı hâlâ sıcacık</Text><BeginOffset>94</BeginOffset><EndOffset>125</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Güneş batmış, hava serin ama ayaklarınızın altı hâlâ sıcacık</Text><BeginOffset>65</BeginOffset><EndOffset>125</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O duyguyu hatırlayın ve bir kenarda tutun</Text><BeginOffset>127</BeginOffset><EndOffset>168</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>148</BeginOffset><EndOffset>150</EndOffset></Span></Conn>
    <Arg1><Span><Text>O duyguyu hatırlayın</Text><BeginOffset>127</BeginOffset><EndOffset>147</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir kenarda tutun</Text><BeginOffset>151</BeginOffset><EndOffset>168</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Reason+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>170</BeginOffset><EndOffset>175</EndOffset></Span></Conn>
    <Arg1><Span><Text>O duyguyu hatırlayın ve bir kenarda tutun</Text><BeginOffset>127</BeginOffset><EndOffset>168</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bugün size, o sıcaklıkla koca bir kasabayı nasıl ısıttığımızı anlatacağım</Text><BeginOffset>176</BeginOffset><EndOffset>249</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Çünkü bugün size, o sıcaklıkla koca bir kasabayı nasıl ısıttığımızı anlatacağım</Text><BeginOffset>170</BeginOffset><EndOffset>249</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bir makine mühendisiyim ve hayatımın en iyi işi dev bir kum kovası</Text><BeginOffset>251</BeginOffset><EndOffset>321</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>279</BeginOffset><EndOffset>281</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben bir makine mühendisiyim</Text><BeginOffset>251</BeginOffset><EndOffset>278</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hayatımın en iyi işi dev bir kum kovası</Text><BeginOffset>282</BeginOffset><EndOffset>321</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ben bir makine mühendisiyim ve hayatımın en iyi işi dev bir kum kovası</Text><BeginOffset>251</BeginOffset><EndOffset>321</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bildiğiniz üzere, rüzgâr artık çok ucuz bir enerji kaynağı</Text><BeginOffset>323</BeginOffset><EndOffset>381</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>383</BeginOffset><EndOffset>386</EndOffset></Span></Conn>
    <Arg1><Span><Text>rüzgâr artık çok ucuz bir enerji kaynağı</Text><BeginOffset>341</BeginOffset><EndOffset>381</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ne zaman eseceği hiç belli olmuyor</Text><BeginOffset>387</BeginOffset><EndOffset>421</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Ama ne zaman eseceği hiç belli olmuyor</Text><BeginOffset>383</BeginOffset><EndOffset>421</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim kasabanın tepesinde on bir türbin var ve işletmeci bazı geceler onları durduruyor, elektriği alacak kimse olmadığı için</Text><BeginOffset>423</BeginOffset><EndOffset>548</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>467</BeginOffset><EndOffset>469</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bizim kasabanın tepesinde on bir türbin var</Text><BeginOffset>423</BeginOffset><EndOffset>466</EndOffset></Span></Arg1>
    <Arg2><Span><Text>işletmeci bazı geceler onları durduruyor, elektriği alacak kimse olmadığı için</Text><BeginOffset>470</BeginOffset><EndOffset>548</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>544</BeginOffset><EndOffset>548</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve işletmeci bazı geceler onları durduruyor</Text><BeginOffset>467</BeginOffset><EndOffset>510</EndOffset></Span></Arg1>
    <Arg2><Span><Text>elektriği alacak kimse olmadığı</Text><BeginOffset>512</BeginOffset><EndOffset>543</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>563</BeginOffset><EndOffset>566</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve işletmeci bazı geceler onları durduruyor, elektriği alacak kimse olmadığı için</Text><BeginOffset>467</BeginOffset><EndOffset>548</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi akşam</Text><BeginOffset>550</BeginOffset><EndOffset>562</EndOffset></Span><Span><Text>rüzgâr dinmiş oluyor ve herkes kömür yakıyor</Text><BeginOffset>567</BeginOffset><EndOffset>611</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>588</BeginOffset><EndOffset>590</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ertesi akşam ise rüzgâr dinmiş oluyor</Text><BeginOffset>550</BeginOffset><EndOffset>587</EndOffset></Span></Arg1>
    <Arg2><Span><Text>herkes kömür yakıyor</Text><BeginOffset>591</BeginOffset><EndOffset>611</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ertesi akşam ise rüzgâr dinmiş oluyor ve herkes kömür yakıyor</Text><BeginOffset>550</BeginOffset><EndOffset>611</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu korkunç bir kayıp ve bunu her kış ciğerlerimizde hissediyoruz</Text><BeginOffset>613</BeginOffset><EndOffset>677</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>634</BeginOffset><EndOffset>636</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu korkunç bir kayıp</Text><BeginOffset>613</BeginOffset><EndOffset>633</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunu her kış ciğerlerimizde hissediyoruz</Text><BeginOffset>637</BeginOffset><EndOffset>677</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ve bunu her kış ciğerlerimizde hissediyoruz</Text><BeginOffset>634</BeginOffset><EndOffset>677</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okul bahçesinden karşı sokağı göremezsiniz, eğer hava durgunsa</Text><BeginOffset>679</BeginOffset><EndOffset>741</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>durgunsa</Text><BeginOffset>733</BeginOffset><EndOffset>741</EndOffset></Span></Conn>
    <Arg1><Span><Text>Okul bahçesinden karşı sokağı göremezsiniz</Text><BeginOffset>679</BeginOffset><EndOffset>721</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğer hava durgunsa</Text><BeginOffset>723</BeginOffset><EndOffset>741</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Okul bahçesinden karşı sokağı göremezsiniz, eğer hava durgunsa</Text><BeginOffset>679</BeginOffset><EndOffset>741</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkes bana pil almamızı söyledi</Text><BeginOffset>743</BeginOffset><EndOffset>775</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Herkes bana pil almamızı söyledi</Text><BeginOffset>743</BeginOffset><EndOffset>775</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Piller harika ama bizim bütçemizle ancak bir sokağa yetiyor</Text><BeginOffset>777</BeginOffset><EndOffset>836</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>791</BeginOffset><EndOffset>794</EndOffset></Span></Conn>
    <Arg1><Span><Text>Piller harika</Text><BeginOffset>777</BeginOffset><EndOffset>790</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bizim bütçemizle ancak bir sokağa yetiyor</Text><BeginOffset>795</BeginOffset><EndOffset>836</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Üstelik</Text><BeginOffset>838</BeginOffset><EndOffset>845</EndOffset></Span></Conn>
    <Arg1><Span><Text>ama bizim bütçemizle ancak bir sokağa yetiyor</Text><BeginOffset>791</BeginOffset><EndOffset>836</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birkaç bin dolumdan sonra yıpranıp eskiyorlar</Text><BeginOffset>846</BeginOffset><EndOffset>891</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>yıpranıp</Text><BeginOffset>872</BeginOffset><EndOffset>880</EndOffset></Span></Conn>
    <Arg1><Span><Text>eskiyorlar</Text><BeginOffset>881</BeginOffset><EndOffset>891</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üstelik birkaç bin dolumdan sonra yıpranıp</Text><BeginOffset>838</BeginOffset><EndOffset>880</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>ama bizim bütçemizle ancak bir sokağa yetiyor. Üstelik birkaç bin dolumdan sonra yıpranıp eskiyorlar</Text><BeginOffset>791</BeginOffset><EndOffset>891</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bize daha ucuz ve daha dayanıklı bir şey lazımdı</Text><BeginOffset>893</BeginOffset><EndOffset>941</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>943</BeginOffset><EndOffset>948</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bize daha ucuz ve daha dayanıklı bir şey lazımdı</Text><BeginOffset>893</BeginOffset><EndOffset>941</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir gün faturalara baktım ve çok basit bir şey fark ettim</Text><BeginOffset>949</BeginOffset><EndOffset>1006</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>975</BeginOffset><EndOffset>977</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonra bir gün faturalara baktım</Text><BeginOffset>943</BeginOffset><EndOffset>974</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çok basit bir şey fark ettim</Text><BeginOffset>978</BeginOffset><EndOffset>1006</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ve çok basit bir şey fark ettim</Text><BeginOffset>975</BeginOffset><EndOffset>1006</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evlerimizin harcadığı enerjinin dörtte üçü, banyo suyu da dahil olmak üzere, ısıya gidiyordu</Text><BeginOffset>1008</BeginOffset><EndOffset>1100</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1102</BeginOffset><EndOffset>1106</EndOffset></Span></Conn>
    <Arg1><Span><Text>Evlerimizin harcadığı enerjinin dörtte üçü, banyo suyu da dahil olmak üzere, ısıya gidiyordu</Text><BeginOffset>1008</BeginOffset><EndOffset>1100</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bizim elektriği saklamamıza hiç gerek yoktu</Text><BeginOffset>1107</BeginOffset><EndOffset>1150</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Yani bizim elektriği saklamamıza hiç gerek yoktu</Text><BeginOffset>1102</BeginOffset><EndOffset>1150</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İhtiyacımız olan, rüzgârı ısıya çevirmek ve o ısıyı birkaç gün tutmaktı</Text><BeginOffset>1152</BeginOffset><EndOffset>1223</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1193</BeginOffset><EndOffset>1195</EndOffset></Span></Conn>
    <Arg1><Span><Text>rüzgârı ısıya çevirmek</Text><BeginOffset>1170</BeginOffset><EndOffset>1192</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o ısıyı birkaç gün tutmaktı</Text><BeginOffset>1196</BeginOffset><EndOffset>1223</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İhtiyacımız olan, rüzgârı ısıya çevirmek ve o ısıyı birkaç gün tutmaktı</Text><BeginOffset>1152</BeginOffset><EndOffset>1223</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki neden kum</Text><BeginOffset>1225</BeginOffset><EndOffset>1239</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>1230</BeginOffset><EndOffset>1235</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çünkü kum sabırlı ve her şeye katlanıyor</Text><BeginOffset>1241</BeginOffset><EndOffset>1281</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki neden kum</Text><BeginOffset>1225</BeginOffset><EndOffset>1239</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>1241</BeginOffset><EndOffset>1246</EndOffset></Span></Conn>
    <Arg1><Span><Text>Peki neden kum</Text><BeginOffset>1225</BeginOffset><EndOffset>1239</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kum sabırlı ve her şeye katlanıyor</Text><BeginOffset>1247</BeginOffset><EndOffset>1281</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1259</BeginOffset><EndOffset>1261</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çünkü kum sabırlı</Text><BeginOffset>1241</BeginOffset><EndOffset>1258</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her şeye katlanıyor</Text><BeginOffset>1262</BeginOffset><EndOffset>1281</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Çünkü kum sabırlı ve her şeye katlanıyor</Text><BeginOffset>1241</BeginOffset><EndOffset>1281</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Su yüz derecede kaynayıp uçar. Kum ise beş yüz derecede bile yerinde durur</Text><BeginOffset>1283</BeginOffset><EndOffset>1357</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>kaynayıp</Text><BeginOffset>1299</BeginOffset><EndOffset>1307</EndOffset></Span></Conn>
    <Arg1><Span><Text>uçar</Text><BeginOffset>1308</BeginOffset><EndOffset>1312</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yüz derecede kaynayıp</Text><BeginOffset>1286</BeginOffset><EndOffset>1307</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1318</BeginOffset><EndOffset>1321</EndOffset></Span></Conn>
    <Arg1><Span><Text>Su yüz derecede kaynayıp uçar</Text><BeginOffset>1283</BeginOffset><EndOffset>1312</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kum</Text><BeginOffset>1314</BeginOffset><EndOffset>1317</EndOffset></Span><Span><Text>beş yüz derecede bile yerinde durur</Text><BeginOffset>1322</BeginOffset><EndOffset>1357</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Kum ise beş yüz derecede bile yerinde durur</Text><BeginOffset>1314</BeginOffset><EndOffset>1357</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yanmaz, çürümez ve kimse onu çalmaya kalkmaz</Text><BeginOffset>1359</BeginOffset><EndOffset>1403</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yanmaz</Text><BeginOffset>1359</BeginOffset><EndOffset>1365</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çürümez</Text><BeginOffset>1367</BeginOffset><EndOffset>1374</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1375</BeginOffset><EndOffset>1377</EndOffset></Span></Conn>
    <Arg1><Span><Text>çürümez</Text><BeginOffset>1367</BeginOffset><EndOffset>1374</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimse onu çalmaya kalkmaz</Text><BeginOffset>1378</BeginOffset><EndOffset>1403</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yanmaz, çürümez ve kimse onu çalmaya kalkmaz</Text><BeginOffset>1359</BeginOffset><EndOffset>1403</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz, inşaatçıların beğenmediği ve taş ocağının bedavaya verdiği kaba bir kum kullanıyoruz</Text><BeginOffset>1405</BeginOffset><EndOffset>1494</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1436</BeginOffset><EndOffset>1438</EndOffset></Span></Conn>
    <Arg1><Span><Text>inşaatçıların beğenmediği</Text><BeginOffset>1410</BeginOffset><EndOffset>1435</EndOffset></Span></Arg1>
    <Arg2><Span><Text>taş ocağının bedavaya verdiği</Text><BeginOffset>1439</BeginOffset><EndOffset>1468</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Biz, inşaatçıların beğenmediği ve taş ocağının bedavaya verdiği kaba bir kum kullanıyoruz</Text><BeginOffset>1405</BeginOffset><EndOffset>1494</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu eski bir tahıl silosuna doldurduk ve içinden çelik borular geçirdik</Text><BeginOffset>1496</BeginOffset><EndOffset>1567</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1534</BeginOffset><EndOffset>1536</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onu eski bir tahıl silosuna doldurduk</Text><BeginOffset>1496</BeginOffset><EndOffset>1533</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içinden çelik borular geçirdik</Text><BeginOffset>1537</BeginOffset><EndOffset>1567</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Onu eski bir tahıl silosuna doldurduk ve içinden çelik borular geçirdik</Text><BeginOffset>1496</BeginOffset><EndOffset>1567</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Borulara kızgın hava üflüyoruz, elektrik ucuzken</Text><BeginOffset>1569</BeginOffset><EndOffset>1617</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>ucuzken</Text><BeginOffset>1610</BeginOffset><EndOffset>1617</EndOffset></Span></Conn>
    <Arg1><Span><Text>Borulara kızgın hava üflüyoruz</Text><BeginOffset>1569</BeginOffset><EndOffset>1599</EndOffset></Span></Arg1>
    <Arg2><Span><Text>elektrik ucuzken</Text><BeginOffset>1601</BeginOffset><EndOffset>1617</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Borulara kızgın hava üflüyoruz, elektrik ucuzken</Text><BeginOffset>1569</BeginOffset><EndOffset>1617</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı borulardan ısıyı geri çekiyoruz, kasaba üşümeye başlayınca</Text><BeginOffset>1619</BeginOffset><EndOffset>1682</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>başlayınca</Text><BeginOffset>1672</BeginOffset><EndOffset>1682</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aynı borulardan ısıyı geri çekiyoruz</Text><BeginOffset>1619</BeginOffset><EndOffset>1655</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kasaba üşümeye başlayınca</Text><BeginOffset>1657</BeginOffset><EndOffset>1682</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>Onu eski bir tahıl silosuna doldurduk ve içinden çelik borular geçirdik. Borulara kızgın hava üflüyoruz, elektrik ucuzken. Aynı borulardan ısıyı geri çekiyoruz, kasaba üşümeye başlayınca</Text><BeginOffset>1496</BeginOffset><EndOffset>1682</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sistem bundan ibaret ve tek hareketli parçası bir fan</Text><BeginOffset>1684</BeginOffset><EndOffset>1737</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1705</BeginOffset><EndOffset>1707</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sistem bundan ibaret</Text><BeginOffset>1684</BeginOffset><EndOffset>1704</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tek hareketli parçası bir fan</Text><BeginOffset>1708</BeginOffset><EndOffset>1737</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sistem bundan ibaret ve tek hareketli parçası bir fan</Text><BeginOffset>1684</BeginOffset><EndOffset>1737</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gerçekten de, kocaman bir saç kurutma makinesi</Text><BeginOffset>1739</BeginOffset><EndOffset>1785</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Gerçekten de, kocaman bir saç kurutma makinesi</Text><BeginOffset>1739</BeginOffset><EndOffset>1785</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belediye meclisini ikna etmek düşündüğümden uzun sürdü</Text><BeginOffset>1787</BeginOffset><EndOffset>1841</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Belediye meclisini ikna etmek düşündüğümden uzun sürdü</Text><BeginOffset>1787</BeginOffset><EndOffset>1841</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üyeler silonun patlayacağından veya kumun bir gecede soğuyacağından korkuyordu</Text><BeginOffset>1843</BeginOffset><EndOffset>1921</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>veya</Text><BeginOffset>1874</BeginOffset><EndOffset>1878</EndOffset></Span></Conn>
    <Arg1><Span><Text>silonun patlayacağından</Text><BeginOffset>1850</BeginOffset><EndOffset>1873</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kumun bir gecede soğuyacağından</Text><BeginOffset>1879</BeginOffset><EndOffset>1910</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Üyeler silonun patlayacağından veya kumun bir gecede soğuyacağından korkuyordu</Text><BeginOffset>1843</BeginOffset><EndOffset>1921</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En inatçısı emekli bir kasap ve kırk yıldır her şeye hayır oyu veriyor</Text><BeginOffset>1923</BeginOffset><EndOffset>1993</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1952</BeginOffset><EndOffset>1954</EndOffset></Span></Conn>
    <Arg1><Span><Text>En inatçısı emekli bir kasap</Text><BeginOffset>1923</BeginOffset><EndOffset>1951</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kırk yıldır her şeye hayır oyu veriyor</Text><BeginOffset>1955</BeginOffset><EndOffset>1993</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>En inatçısı emekli bir kasap ve kırk yıldır her şeye hayır oyu veriyor</Text><BeginOffset>1923</BeginOffset><EndOffset>1993</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona slayt göstermekten vazgeçtim</Text><BeginOffset>1995</BeginOffset><EndOffset>2027</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Ona slayt göstermekten vazgeçtim</Text><BeginOffset>1995</BeginOffset><EndOffset>2027</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bahçemde küçük bir varil ısıtıp kapattım ve altı gün sonra onu çağırdım</Text><BeginOffset>2029</BeginOffset><EndOffset>2100</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ısıtıp</Text><BeginOffset>2054</BeginOffset><EndOffset>2060</EndOffset></Span></Conn>
    <Arg1><Span><Text>kapattım</Text><BeginOffset>2061</BeginOffset><EndOffset>2069</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bahçemde küçük bir varil ısıtıp</Text><BeginOffset>2029</BeginOffset><EndOffset>2060</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2070</BeginOffset><EndOffset>2072</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bahçemde küçük bir varil ısıtıp kapattım</Text><BeginOffset>2029</BeginOffset><EndOffset>2069</EndOffset></Span></Arg1>
    <Arg2><Span><Text>altı gün sonra onu çağırdım</Text><BeginOffset>2073</BeginOffset><EndOffset>2100</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>ve altı gün sonra onu çağırdım</Text><BeginOffset>2070</BeginOffset><EndOffset>2100</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu yumurtayı al ve kuma göm," dedim</Text><BeginOffset>2103</BeginOffset><EndOffset>2138</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2119</BeginOffset><EndOffset>2121</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şu yumurtayı al</Text><BeginOffset>2103</BeginOffset><EndOffset>2118</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kuma göm</Text><BeginOffset>2122</BeginOffset><EndOffset>2130</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Şu yumurtayı al ve kuma göm," dedim</Text><BeginOffset>2103</BeginOffset><EndOffset>2138</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yumurta on dakikada pişti</Text><BeginOffset>2140</BeginOffset><EndOffset>2165</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Yumurta on dakikada pişti</Text><BeginOffset>2140</BeginOffset><EndOffset>2165</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam onu soyup yedi ve ertesi hafta hayatında ilk kez evet dedi</Text><BeginOffset>2167</BeginOffset><EndOffset>2230</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>soyup</Text><BeginOffset>2176</BeginOffset><EndOffset>2181</EndOffset></Span></Conn>
    <Arg1><Span><Text>yedi</Text><BeginOffset>2182</BeginOffset><EndOffset>2186</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu soyup</Text><BeginOffset>2172</BeginOffset><EndOffset>2181</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2187</BeginOffset><EndOffset>2189</EndOffset></Span></Conn>
    <Arg1><Span><Text>Adam onu soyup yedi</Text><BeginOffset>2167</BeginOffset><EndOffset>2186</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ertesi hafta hayatında ilk kez evet dedi</Text><BeginOffset>2190</BeginOffset><EndOffset>2230</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>ve ertesi hafta hayatında ilk kez evet dedi</Text><BeginOffset>2187</BeginOffset><EndOffset>2230</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Silo üç kıştır çalışıyor</Text><BeginOffset>2232</BeginOffset><EndOffset>2256</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Silo üç kıştır çalışıyor</Text><BeginOffset>2232</BeginOffset><EndOffset>2256</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okulu, sağlık ocağını ve dört yüz evi ısıtıyor</Text><BeginOffset>2258</BeginOffset><EndOffset>2304</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Silo üç kıştır çalışıyor. Okulu, sağlık ocağını ve dört yüz evi ısıtıyor</Text><BeginOffset>2232</BeginOffset><EndOffset>2304</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kömür tüketimi yarıya indi ve çamaşırlar artık ipte kararmıyor</Text><BeginOffset>2306</BeginOffset><EndOffset>2368</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2333</BeginOffset><EndOffset>2335</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kömür tüketimi yarıya indi</Text><BeginOffset>2306</BeginOffset><EndOffset>2332</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çamaşırlar artık ipte kararmıyor</Text><BeginOffset>2336</BeginOffset><EndOffset>2368</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Kömür tüketimi yarıya indi ve çamaşırlar artık ipte kararmıyor</Text><BeginOffset>2306</BeginOffset><EndOffset>2368</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evet, bu yöntem kusursuz değil ve her yere uymuyor</Text><BeginOffset>2370</BeginOffset><EndOffset>2420</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2401</BeginOffset><EndOffset>2403</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu yöntem kusursuz değil</Text><BeginOffset>2376</BeginOffset><EndOffset>2400</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her yere uymuyor</Text><BeginOffset>2404</BeginOffset><EndOffset>2420</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>bu yöntem kusursuz değil ve her yere uymuyor</Text><BeginOffset>2376</BeginOffset><EndOffset>2420</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Enerjinin çoğunu kaybedersiniz, ısıyı yeniden elektriğe çevirmeye kalkarsanız</Text><BeginOffset>2422</BeginOffset><EndOffset>2499</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>kalkarsanız</Text><BeginOffset>2488</BeginOffset><EndOffset>2499</EndOffset></Span></Conn>
    <Arg1><Span><Text>Enerjinin çoğunu kaybedersiniz</Text><BeginOffset>2422</BeginOffset><EndOffset>2452</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ısıyı yeniden elektriğe çevirmeye kalkarsanız</Text><BeginOffset>2454</BeginOffset><EndOffset>2499</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2507</BeginOffset><EndOffset>2509</EndOffset></Span></Conn>
    <Arg1><Span><Text>Enerjinin çoğunu kaybedersiniz, ısıyı yeniden elektriğe çevirmeye kalkarsanız</Text><BeginOffset>2422</BeginOffset><EndOffset>2499</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hesap</Text><BeginOffset>2501</BeginOffset><EndOffset>2506</EndOffset></Span><Span><Text>tutmaz, evler birbirinden çok uzaksa</Text><BeginOffset>2510</BeginOffset><EndOffset>2546</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>uzaksa</Text><BeginOffset>2540</BeginOffset><EndOffset>2546</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hesap da tutmaz</Text><BeginOffset>2501</BeginOffset><EndOffset>2516</EndOffset></Span></Arg1>
    <Arg2><Span><Text>evler birbirinden çok uzaksa</Text><BeginOffset>2518</BeginOffset><EndOffset>2546</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2548</BeginOffset><EndOffset>2551</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu yöntem kusursuz değil ve her yere uymuyor. Enerjinin çoğunu kaybedersiniz, ısıyı yeniden elektriğe çevirmeye kalkarsanız. Hesap da tutmaz, evler birbirinden çok uzaksa</Text><BeginOffset>2376</BeginOffset><EndOffset>2546</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğer kışlarınız uzunsa ve kasabanız merkezî bir ısıtma hattına sahipse, bundan daha cazip bir seçenek zor bulursunuz</Text><BeginOffset>2552</BeginOffset><EndOffset>2668</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>uzunsa</Text><BeginOffset>2568</BeginOffset><EndOffset>2574</EndOffset></Span></Conn>
    <Arg1><Span><Text>bundan daha cazip bir seçenek zor bulursunuz</Text><BeginOffset>2624</BeginOffset><EndOffset>2668</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ama eğer kışlarınız uzunsa</Text><BeginOffset>2548</BeginOffset><EndOffset>2574</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2575</BeginOffset><EndOffset>2577</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama eğer kışlarınız uzunsa</Text><BeginOffset>2548</BeginOffset><EndOffset>2574</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kasabanız merkezî bir ısıtma hattına sahipse</Text><BeginOffset>2578</BeginOffset><EndOffset>2622</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>sahipse</Text><BeginOffset>2615</BeginOffset><EndOffset>2622</EndOffset></Span></Conn>
    <Arg1><Span><Text>bundan daha cazip bir seçenek zor bulursunuz</Text><BeginOffset>2624</BeginOffset><EndOffset>2668</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ama eğer kışlarınız uzunsa ve kasabanız merkezî bir ısıtma hattına sahipse</Text><BeginOffset>2548</BeginOffset><EndOffset>2622</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama eğer kışlarınız uzunsa ve kasabanız merkezî bir ısıtma hattına sahipse, bundan daha cazip bir seçenek zor bulursunuz</Text><BeginOffset>2548</BeginOffset><EndOffset>2668</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz mühendisler yeni ve parlak şeyleri severiz</Text><BeginOffset>2670</BeginOffset><EndOffset>2716</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2722</BeginOffset><EndOffset>2724</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz mühendisler yeni ve parlak şeyleri severiz</Text><BeginOffset>2670</BeginOffset><EndOffset>2716</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben</Text><BeginOffset>2718</BeginOffset><EndOffset>2721</EndOffset></Span><Span><Text>yıllarca bir mucize bekledim, çözüm ayağımın altında dururken</Text><BeginOffset>2725</BeginOffset><EndOffset>2786</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>dururken</Text><BeginOffset>2778</BeginOffset><EndOffset>2786</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben de yıllarca bir mucize bekledim</Text><BeginOffset>2718</BeginOffset><EndOffset>2753</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çözüm ayağımın altında dururken</Text><BeginOffset>2755</BeginOffset><EndOffset>2786</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Ben de yıllarca bir mucize bekledim, çözüm ayağımın altında dururken</Text><BeginOffset>2718</BeginOffset><EndOffset>2786</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi düşünüyorum ki geleceğin büyük kısmı sıkıcı malzemelerden yapılacak</Text><BeginOffset>2788</BeginOffset><EndOffset>2861</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Şimdi düşünüyorum ki geleceğin büyük kısmı sıkıcı malzemelerden yapılacak</Text><BeginOffset>2788</BeginOffset><EndOffset>2861</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çizimlerimiz internette ve hepsi ücretsiz</Text><BeginOffset>2863</BeginOffset><EndOffset>2904</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2887</BeginOffset><EndOffset>2889</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çizimlerimiz internette</Text><BeginOffset>2863</BeginOffset><EndOffset>2886</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hepsi ücretsiz</Text><BeginOffset>2890</BeginOffset><EndOffset>2904</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Çizimlerimiz internette ve hepsi ücretsiz</Text><BeginOffset>2863</BeginOffset><EndOffset>2904</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İndirip inceleyin</Text><BeginOffset>2906</BeginOffset><EndOffset>2923</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>İndirip</Text><BeginOffset>2906</BeginOffset><EndOffset>2913</EndOffset></Span></Conn>
    <Arg1><Span><Text>inceleyin</Text><BeginOffset>2914</BeginOffset><EndOffset>2923</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İndirip</Text><BeginOffset>2906</BeginOffset><EndOffset>2913</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>İndirip inceleyin</Text><BeginOffset>2906</BeginOffset><EndOffset>2923</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bize yazın, bir yeri yanlışsa</Text><BeginOffset>2925</BeginOffset><EndOffset>2954</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yanlışsa</Text><BeginOffset>2946</BeginOffset><EndOffset>2954</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bize yazın</Text><BeginOffset>2925</BeginOffset><EndOffset>2935</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir yeri yanlışsa</Text><BeginOffset>2937</BeginOffset><EndOffset>2954</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>Ya da</Text><BeginOffset>2956</BeginOffset><EndOffset>2961</EndOffset></Span></Conn>
    <Arg1><Span><Text>İndirip inceleyin. Bize yazın, bir yeri yanlışsa</Text><BeginOffset>2906</BeginOffset><EndOffset>2954</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kalkıp gelin ve kendi gözünüzle görün</Text><BeginOffset>2962</BeginOffset><EndOffset>2999</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>kalkıp</Text><BeginOffset>2962</BeginOffset><EndOffset>2968</EndOffset></Span></Conn>
    <Arg1><Span><Text>gelin</Text><BeginOffset>2969</BeginOffset><EndOffset>2974</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ya da kalkıp</Text><BeginOffset>2956</BeginOffset><EndOffset>2968</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2975</BeginOffset><EndOffset>2977</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ya da kalkıp gelin</Text><BeginOffset>2956</BeginOffset><EndOffset>2974</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kendi gözünüzle görün</Text><BeginOffset>2978</BeginOffset><EndOffset>2999</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ya da kalkıp gelin ve kendi gözünüzle görün</Text><BeginOffset>2956</BeginOffset><EndOffset>2999</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yumurtalar bizden</Text><BeginOffset>3001</BeginOffset><EndOffset>3018</EndOffset></Span></Arg2>
  </Relation>
</Document>
